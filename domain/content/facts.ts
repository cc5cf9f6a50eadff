/** What copy can quote as `{name}`, so that a brand, a price or a promise is written once. */
export type Facts = Record<string, string>;

export function fillFacts(text: string, facts: Facts, onUnknown: (name: string) => void): string {
  return text.replace(/\{([a-zA-Z][\w.-]*)\}/g, (placeholder, name: string) => {
    if (Object.hasOwn(facts, name)) return facts[name] ?? placeholder;
    onUnknown(name);
    return placeholder;
  });
}
