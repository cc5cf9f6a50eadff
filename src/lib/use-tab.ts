import { useSearchParams } from 'wouter';
import { offers } from '#domain/site/offered.ts';
import type { Part } from '#domain/site/parts.ts';

/**
 * A screen's tab, kept in `?tab=` so that it can be linked to and survives a reload. The first is the default.
 * Choosing one drops the rest of the query, but for `keep`.
 */
export function useTab<const Id extends string>(
  ids: readonly [Id, ...Id[]],
  keep: Record<string, string> = {},
): [Id, (id: Id) => void] {
  const [query, setQuery] = useSearchParams();
  return [
    ids.find((id) => id === query.get('tab')) ?? ids[0],
    (tab) => setQuery({ ...keep, tab }, { replace: true }),
  ];
}

/** Leaves out those whose part is turned off. */
export function offeredTabs<const Id extends string>(
  ids: Id[],
  parts: Partial<Record<NoInfer<Id>, Part>>,
): [Id, ...Id[]] {
  return ids.filter((id) => offers(parts[id])) as [Id];
}
