import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';

export function RefreshButton({
  query,
}: {
  query: { isFetching: boolean; refetch: () => unknown };
}): ReactNode {
  return (
    <Button variant="secondary" aria-disabled={query.isFetching} onClick={() => void query.refetch()}>
      <RefreshCw size={16} className={query.isFetching ? 'motion-safe:animate-spin' : undefined} />
      Refresh
    </Button>
  );
}
