import type { Element, ElementContent, Properties, Root } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';

/** An element in short: its tag, perhaps its attributes, and what it holds. */
export type Made = [tag: string, ...(Properties | ElementContent | string)[]];

/** It is only ever data: the browser neither runs it nor fetches what it names. */
export function parseHtml(html: string): Root {
  return fromHtml(html, { fragment: true });
}

export function plainText(html: string): string {
  const text = /[<&]/.test(html)
    ? toString(parseHtml(html.replace(/<(script|style)\b[^]*?<\/\1>/gi, '')))
    : html;
  return text.replace(/\s+/g, ' ').trim();
}

export function element([tagName, ...parts]: Made): Element {
  const made: Element = { type: 'element', tagName, properties: {}, children: [] };
  for (const part of parts)
    if (typeof part === 'string') made.children.push({ type: 'text', value: part });
    else if ('type' in part) made.children.push(part as ElementContent);
    else made.properties = part;
  return made;
}

/** Replaces what each selector finds, in their order. Null removes an element, and undefined leaves it. */
export function rewrite(
  html: Root,
  rules: Record<string, (found: Element) => Made | null | undefined>,
): void {
  for (const [selector, rule] of Object.entries(rules))
    for (const found of selectAll(selector, html)) {
      const made = rule(found);
      if (made !== undefined) Object.assign(found, element(made ?? ['span']));
    }
}
