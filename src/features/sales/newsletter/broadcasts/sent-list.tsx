import { type ReactNode } from 'react';
import { formatCount, plural } from '#domain/text/counts.ts';
import { capitalise } from '#domain/text/words.ts';
import { formatMoment } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { Notice } from '#ui/notice.tsx';
import { Paged } from '#ui/paged.tsx';
import { ProgressBar } from '#ui/progress-bar.tsx';
import { Empty } from '#ui/states.tsx';
import { toast } from '#ui/toasts.tsx';
import { useSegments } from './use-segments.ts';

const REFRESH_EVERY = 3000;
const TONES = { sending: 'mind', paused: 'caution', sent: 'good' } as const;

export function SentList(): ReactNode {
  const broadcasts = usePages('GET /api/admin/broadcasts', {
    // A paused one is watched too, since the batch that was under way still finishes.
    refetchInterval: ({ state }) =>
      state.data?.pages.some(({ items }) => items.some(({ status }) => status !== 'sent'))
        ? REFRESH_EVERY
        : false,
  });

  return (
    <Paged
      query={broadcasts}
      empty={<Empty title="No broadcasts yet">Write one, and follow its progress here.</Empty>}
    >
      {(rows) => rows.map((broadcast) => <Progress key={broadcast.id} {...broadcast} />)}
    </Paged>
  );
}

function Progress(broadcast: Reply<'GET /api/admin/broadcasts'>['items'][number]): ReactNode {
  const label = useSegments()[broadcast.segment] ?? 'Members on a former plan';
  const { id, subject, message, status, audience, sent, refused, waiting, problem, createdAt } = broadcast;
  const isPaused = status === 'paused';
  async function toggle(): Promise<void> {
    await api('PATCH /api/admin/broadcasts/{id}', {
      params: { id },
      body: { status: isPaused ? 'sending' : 'paused' },
    });
    toast('success', isPaused ? 'Carrying on' : 'Broadcast paused');
  }
  return (
    <Card
      title={subject}
      aside={<Badge tone={TONES[status]}>{capitalise(status)}</Badge>}
      className="wrap-anywhere"
    >
      <div className="grid gap-3">
        {status !== 'sent' && (
          <ProgressBar
            label="Progress"
            percent={Math.min(100, Math.round((100 * (sent + refused)) / audience))}
          />
        )}
        <p className="text-muted">
          Sent to {formatCount(sent)} of {formatCount(Math.max(audience, sent + refused))}
          {refused > 0 && `, with ${plural(refused, 'address', 'addresses')} refused`} · {label} ·{' '}
          {formatMoment(createdAt)}
        </p>
        {problem && (
          <Notice kind="warning">
            {waiting > 0
              ? `The mail server has not yet taken it for ${plural(waiting, 'address', 'addresses')}.`
              : 'It is held up.'}{' '}
            {isPaused
              ? 'Resume it to try again.'
              : 'It is tried again by itself; to try at once, pause and resume it.'}{' '}
            The server said: {problem}
          </Notice>
        )}
        <details>
          <summary className="cursor-pointer py-2 type-label">Message</summary>
          <p className="max-w-prose whitespace-pre-line">{message}</p>
        </details>
        {status !== 'sent' && (
          <ActionButton
            variant="secondary"
            className="justify-self-start"
            onPress={toggle}
            pendingLabel="One moment..."
          >
            {isPaused ? 'Resume' : 'Pause'}
          </ActionButton>
        )}
      </div>
    </Card>
  );
}
