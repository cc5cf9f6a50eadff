import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';
import { Loaded } from './states.tsx';

export interface PagedQuery<Row> {
  data: { pages: { items: Row[] }[] } | undefined;
  error: Error | null;
  hasNextPage: boolean;
  isFetching: boolean;
  refetch: () => unknown;
  fetchNextPage: () => unknown;
}

interface Props<Row> {
  query: PagedQuery<Row>;
  empty: ReactNode;
  moreLabel?: string;
  children: (rows: Row[]) => ReactNode;
}

/** Every state of a list that comes a page at a time. */
export function Paged<Row>({ query, empty, moreLabel = 'Show more', children }: Props<Row>): ReactNode {
  return (
    <Loaded query={query}>
      {({ pages }) => {
        const rows = pages.flatMap((page) => page.items);
        if (rows.length === 0 && !query.hasNextPage) return empty;
        return (
          <div className="grid gap-4">
            {children(rows)}
            {query.error && <Notice kind="error">{query.error.message}</Notice>}
            {query.hasNextPage && (
              <Button
                variant="secondary"
                // One button at a time: a `Few` among the rows shows its own first.
                className="justify-self-center in-[:has(>[data-few])]:hidden"
                disabled={query.isFetching}
                onClick={() => void query.fetchNextPage()}
              >
                {moreLabel}
              </Button>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}
