import { lazy, Suspense, type ReactNode } from 'react';
import type { Reply } from '#lib/api/types.ts';

const AskForApproval = lazy(() => import('./ask-for-approval.tsx'));

/** Only somebody on trial sees or loads anything. */
export function ApprovalNotice({ approval }: Reply<'POST /api/trial-approval'>): ReactNode {
  return <Suspense>{approval !== 'approved' && <AskForApproval approval={approval} />}</Suspense>;
}
