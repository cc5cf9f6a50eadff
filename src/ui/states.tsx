import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { Rings } from './rings.tsx';

export function Loading({ label = 'Loading' }: { label?: string }): ReactNode {
  return (
    <div role="status" aria-busy="true" className="grid gap-4 motion-safe:animate-pulse">
      <span className="sr-only">{label}</span>
      <div className="h-11 w-1/2 max-w-80 rounded-control bg-wash" />
      <div className="h-64 rounded-card bg-wash" />
    </div>
  );
}

interface EmptyProps {
  title: string;
  /** What to do next. */
  children: ReactNode;
  action?: ReactNode;
}

export function Empty({ title, children, action }: EmptyProps): ReactNode {
  return (
    <div className="mx-auto grid max-w-md justify-items-center gap-2 py-10 text-center">
      <Rings values={{ heart: 8, mind: 14, spirit: 22 }} stroke={7} className="mb-2 size-16" />
      <h2 className="type-heading">{title}</h2>
      <p className="text-muted">{children}</p>
      {action && <div className="mt-3">{action}</div>}
    </div>
  );
}

export function Failed({ error, onRetry }: { error: Error; onRetry: () => void }): ReactNode {
  const retry = (
    <Button variant="secondary" onClick={onRetry}>
      Try Again
    </Button>
  );
  return (
    <div role="alert">
      <Empty title="This could not be loaded" action={retry}>
        {error.message}
      </Empty>
    </div>
  );
}

interface Query<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch: () => unknown;
}

/** Shows a query's loading or error state, and its data once there is some. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failed error={query.error} onRetry={() => void query.refetch()} /> : <Loading />;
}
