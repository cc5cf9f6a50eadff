import type { ReactNode } from 'react';
import { formatCount, plural } from '#domain/text/counts.ts';
import { capitalise } from '#domain/text/words.ts';
import { formatMoment } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import { Badge } from '#ui/badge.tsx';

export type Listed = Reply<'GET /api/admin/broadcasts'>['items'][number];

export const REFRESH_EVERY = 3000;
const TONES = {
  draft: 'muted',
  scheduled: 'mind',
  sending: 'mind',
  paused: 'caution',
  sent: 'good',
  stopped: 'muted',
} as const;

/** A paused one is watched too, since the round that was under way still finishes. */
export function isMoving({ status }: Listed): boolean {
  return status === 'sending' || status === 'paused';
}

export function StatusBadge({ status }: Pick<Listed, 'status'>): ReactNode {
  return <Badge tone={TONES[status]}>{capitalise(status)}</Badge>;
}

/** In a line, how far it has got. */
export function progressOf({ status, sent, refused, audience, sendAt, createdAt }: Listed): string {
  const when = formatMoment(sendAt ?? createdAt);
  if (status === 'draft') return `Saved ${when}`;
  if (status === 'scheduled') return `Goes ${when}`;
  const refusals = refused > 0 ? `, with ${plural(refused, 'address', 'addresses')} refused` : '';
  return `Sent to ${formatCount(sent)} of ${formatCount(Math.max(audience, sent + refused))}${refusals} · ${when}`;
}
