import { isScalar, isSeq, visit, type Document, type YAMLSeq } from 'yaml';
import { slugify } from '#domain/text/words.ts';

const CONDITION = /\s*\{if ([^}]+)\}/gi;

/** What copy can depend on, by writing `{if mastermind}`, and whether each holds. */
export type Conditions = Record<string, boolean>;

/** For Markdown, where a line is a paragraph, an item of a list or a row of a table. */
export function linesThatHold(text: string, conditions: Conditions): string {
  const holds = (line: string): boolean => [...line.matchAll(CONDITION)].every(([, name = '']) => conditions[slugify(name)] !== false);
  return text.split('\n').filter(holds).join('\n').replace(CONDITION, '');
}

/** For YAML, where it is the nearest list entry that goes. */
export function applyConditions(
  document: Document,
  conditions: Conditions,
  report: (offset: number | undefined, problem: string) => void,
): void {
  const dropped = new Map<unknown, YAMLSeq>();
  visit(document, (_key, node, ancestors) => {
    if (!isScalar(node) || typeof node.value !== 'string') return;
    node.value = node.value.replace(CONDITION, (condition, name: string) => {
      const list = ancestors.findLast(isSeq);
      const isOn = conditions[slugify(name)];
      if (isOn === undefined)
        report(node.range?.[0], `${condition.trim()} is not known. Use one of: ${Object.keys(conditions).join(', ')}.`);
      else if (!list) report(node.range?.[0], `${condition.trim()} works only in an entry of a list.`);
      else if (!isOn) dropped.set(ancestors[ancestors.indexOf(list) + 1] ?? node, list);
      return '';
    });
  });
  for (const [entry, list] of dropped) list.items = list.items.filter((item) => item !== entry);
}
