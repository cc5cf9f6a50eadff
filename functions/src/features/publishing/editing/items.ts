import * as z from 'zod';
import type { Item } from '#domain/catalogue/items.ts';
import { ApiError } from '#domain/errors.ts';
import { holdsRole, type StaffRole } from '#domain/members/staff/roles.ts';
import { localDate } from '#domain/time/calendar.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import type { Snapshot } from '#providers/repository/repository.ts';
import type { Draft } from './collections.ts';
import { PLANS_FILE, plansWithMembersGone } from './plans-kept.ts';

export const fileQuery = z.object({ file: z.string().max(400).describe('Such as content/site.yaml') });

export type Rules = typeof import('./rules.ts');

/** They bring YAML and every schema of the content, which no other request should wait for. */
export function loadRules(): Promise<Rules> {
  return import('./rules.ts');
}

export function mayEdit(role: StaffRole, { shelf }: Item): boolean {
  return holdsRole(role, shelf === 'business' ? 'admin' : 'editor');
}

export async function requireItem({ role }: { role: StaffRole }, file: string): Promise<Item> {
  const item = (await loadRules()).itemAt(file);
  if (!item) throw new ApiError('not_found', 'That is not something that can be edited here.');
  if (!mayEdit(role, item))
    throw new ApiError(
      'forbidden',
      'Only an admin can open the plans, the brand, the legal pages and the business’s other settings.',
    );
  return item;
}

/** A blob as the editor shows it. */
export async function textOf({ repository }: Dependencies, file: string, blob: string): Promise<string> {
  const { decodeText, withColoursQuoted } = await loadRules();
  const text = decodeText(await repository.read(blob));
  return file === 'content/brand.yaml' ? withColoursQuoted(text) : text;
}

/** What the build would read for a file: its own text, or else its default. */
export async function textIn(
  dependencies: Dependencies,
  { files }: Snapshot,
  file: string,
): Promise<string | undefined> {
  const blob = files.get(file);
  return blob ? textOf(dependencies, file, blob) : dependencies.repository.shipped().defaults[file];
}

export function todayAt({ clock, catalogue }: Dependencies): string {
  return localDate(clock.now(), catalogue.site.timeZone);
}

/** What an item is called in a list, an email or a commit. */
export function titleOf({ titleIn, stemOf }: Rules, { file, label }: Item, text: string): string {
  return label ?? (titleIn(file, text).slice(0, 200) || stemOf(file));
}

/** A draft's own mistakes, by field. It goes by the deployed facts, so that saving never waits for the repository. */
export async function checkFields(
  dependencies: Dependencies,
  item: Item,
  text: string,
  movedIn?: Draft['movedIn'],
): Promise<Record<string, string>> {
  const rules = await loadRules();
  const { asPublished, inPlainWords, mistakesIn } = rules;
  // It comes first, since what else is wrong mostly follows from it.
  const [gone] = item.file === PLANS_FILE ? await plansWithMembersGone(dependencies, rules, text) : [];
  if (gone) return { plans: inPlainWords(gone.replace(/^.*?: /, '')) };
  const { facts, conditions } = dependencies.catalogue;
  // These can quote what their own drafts add, so their facts are left to the check before publishing.
  const holdsFacts = item.file === PLANS_FILE || item.file === 'content/claims.yaml';
  const mistakes = mistakesIn(
    item,
    asPublished(item.file, text, text, todayAt(dependencies)),
    holdsFacts ? { conditions } : { facts, conditions },
  );
  if (mistakes.category && rules.categoryBrought({ file: item.file, text, movedIn }))
    delete mistakes.category;
  return mistakes;
}
