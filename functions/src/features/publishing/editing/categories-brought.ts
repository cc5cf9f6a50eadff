import type { Dependencies } from '#platform/dependencies.ts';
import type { Change, Snapshot } from '#providers/repository/repository.ts';
import type { Draft } from './collections.ts';
import { loadRules, textIn } from './items.ts';

/** What must be committed with these drafts, for the site to have their categories. */
export async function categoriesFor(
  dependencies: Dependencies,
  snapshot: Snapshot,
  drafts: Draft[],
): Promise<Change['files']> {
  const rules = await loadRules();
  const brought = drafts.flatMap((draft) => rules.categoryBrought(draft) ?? []);
  if (brought.length === 0) return new Map();
  const before = (await textIn(dependencies, snapshot, rules.CATEGORIES_FILE)) ?? '';
  const after = rules.withCategories(before, brought);
  return new Map(after === before ? [] : [[rules.CATEGORIES_FILE, Buffer.from(after)]]);
}
