import type { ReactNode } from 'react';
import type { MembershipStatus } from '#domain/members/billing/membership.ts';
import { Badge } from '#ui/badge.tsx';
import type { Tone } from '#ui/tones.ts';

const STATUSES: Record<MembershipStatus, { label: string; tone: Tone }> = {
  active: { label: 'Active', tone: 'good' },
  trialing: { label: 'Trial', tone: 'mind' },
  past_due: { label: 'Past Due', tone: 'bad' },
  canceled: { label: 'Canceled', tone: 'muted' },
  none: { label: 'No Subscription', tone: 'muted' },
};

export const STATUS_OPTIONS = Object.entries(STATUSES).map(([value, { label }]) => ({
  value: value as MembershipStatus,
  label,
}));

export function StatusBadge({
  status,
  pausedUntil,
}: {
  status: MembershipStatus;
  pausedUntil?: string;
}): ReactNode {
  if (pausedUntil && status === 'canceled') return <Badge>Paused</Badge>;
  return <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>;
}
