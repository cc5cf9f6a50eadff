import type { Dependencies } from '#platform/dependencies.ts';
import { readEach } from '#platform/store/records.ts';
import { offeredEntries } from './collections.ts';
import { loadRules } from './items.ts';

/** An old tab or an earlier version may still hold words that a member has withdrawn. */
export async function withoutWithdrawn({ db }: Dependencies, file: string, text: string): Promise<string> {
  if (!file.endsWith('.yaml')) return text;
  const { keysIn, withoutEntries } = await loadRules();
  const entries = await readEach(
    db,
    keysIn(text).map((key) => offeredEntries.in(db).doc(key)),
  );
  return withoutEntries(
    text,
    entries.flatMap(({ id, state }) => (state === 'offered' ? [] : id)),
  );
}
