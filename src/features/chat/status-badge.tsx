import type { ReactNode } from 'react';
import { Badge } from '#ui/badge.tsx';

const STATUSES = {
  bot: { tone: 'muted', label: 'With the assistant' },
  waiting: { tone: 'heart', label: 'Waiting for you' },
  staff: { tone: 'mind', label: 'With the team' },
} as const;

export function StatusBadge({ status }: { status: keyof typeof STATUSES }): ReactNode {
  return <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>;
}
