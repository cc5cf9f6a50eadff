import { editYaml, fieldOf, readYaml } from './edit-yaml.ts';

/** The keys of a list's entries that members offered. It reads the text itself, since a draft may be half written. */
export function keysIn(text: string): string[] {
  return [...new Set(text.match(/\bm-[\da-f]{32}\b/g))];
}

/** At the end of the list. Nothing, if the text is not a sound list. */
export function withEntry(text: string, key: string, entry: object): string | undefined {
  const read = readYaml(text);
  const list = read?.value ?? [];
  if (!read || !Array.isArray(list)) return undefined;
  return editYaml(text, { path: [list.length], set: { ...entry, offered: key } });
}

function withoutEntry(text: string, key: string): string {
  const list = readYaml(text)?.value;
  if (!Array.isArray(list))
    // A mistake elsewhere in a draft must not keep somebody's words in it.
    return text
      .split(/^(?=- )/m)
      .filter((part) => !part.includes(key))
      .join('');
  const places = list.flatMap((entry, place) => (fieldOf(entry, 'offered') === key ? place : []));
  return editYaml(text, ...places.toReversed().map((place) => ({ path: [place], set: undefined })));
}

export function withoutEntries(text: string, keys: string[]): string {
  return keys.reduce((left, key) => (left.includes(key) ? withoutEntry(left, key) : left), text);
}
