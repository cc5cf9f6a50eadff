import type { ReactNode } from 'react';
import { Badge } from '#ui/badge.tsx';

const STATUSES = {
  bot: { tone: 'muted', label: 'With the assistant' },
  waiting: { tone: 'bad', label: 'Waiting for you' },
  staff: { tone: 'mind', label: 'With the team' },
} as const;

interface Props {
  status: keyof typeof STATUSES;
  /** The visitor spoke last. */
  isUnanswered: boolean;
  danger: string | null;
}

export function StatusBadge({ status, isUnanswered, danger }: Props): ReactNode {
  const { tone, label } = STATUSES[status === 'staff' && isUnanswered ? 'waiting' : status];
  return (
    <span className="inline-flex flex-wrap gap-1.5">
      {danger && <Badge tone="bad">May be in danger</Badge>}
      <Badge tone={tone}>{label}</Badge>
    </span>
  );
}
