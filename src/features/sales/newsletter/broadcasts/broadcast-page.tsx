import { lazy, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { formatMoment } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { reloadAndThrow } from '#lib/api/query-client.ts';
import type { Body, Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { BackLink } from '#ui/back-link.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { Notice } from '#ui/notice.tsx';
import { ProgressBar } from '#ui/progress-bar.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { HowResultsAreCounted, Results } from '../results.tsx';
import { WithChoices, type Choices } from '../writing/choices.tsx';
import { EmailPreview } from '../writing/email-preview.tsx';
import { describeAudience } from './rule-words.ts';
import { isMoving, progressOf, REFRESH_EVERY, StatusBadge } from './status.tsx';

const Composer = lazy(() => import('./composer.tsx'));

interface Props {
  broadcast: Reply<'GET /api/admin/broadcasts/{id}'>;
  choices: Choices;
}

/** With no id, a new one. */
export default function BroadcastPage({ id }: { id?: string }): ReactNode {
  const query = useRead('GET /api/admin/broadcasts/{id}', {
    params: { id: id ?? '' },
    enabled: id !== undefined,
    gcTime: 0,
    refetchInterval: ({ state }) => (state.data && isMoving(state.data) ? REFRESH_EVERY : false),
  });
  const broadcast = query.data;
  const isWriting = !id || broadcast?.status === 'draft';
  return (
    <>
      <BackLink href={paths.adminBroadcasts}>All broadcasts</BackLink>
      <ScreenHeader
        title={isWriting ? 'Write a Broadcast' : (broadcast?.subject ?? 'Broadcast')}
        actions={id && isWriting && <DeleteDraft id={id} />}
      />
      <WithChoices>
        {(choices) =>
          isWriting ? (
            <Composer choices={choices} opened={broadcast} />
          ) : (
            <Loaded query={query}>{(sent) => <Report broadcast={sent} choices={choices} />}</Loaded>
          )
        }
      </WithChoices>
    </>
  );
}

function DeleteDraft({ id }: { id: string }): ReactNode {
  const [, navigate] = useLocation();
  async function remove(): Promise<void> {
    await api('DELETE /api/admin/broadcasts/{id}', { params: { id } });
    navigate(paths.adminBroadcasts);
  }
  return (
    <ConfirmButton label="Delete the draft" onConfirm={remove}>
      <p>It cannot be brought back.</p>
    </ConfirmButton>
  );
}

function Report({ broadcast, choices }: Props): ReactNode {
  const { subject, message, format, nameFallback, buttonLabel, buttonLink } = broadcast;
  return (
    <div className="grid items-start gap-5 xl:grid-cols-2">
      <div className="grid gap-5">
        <Progress broadcast={broadcast} choices={choices} />
        {broadcast.status !== 'scheduled' && (
          <>
            <Card title="Results">
              <Results results={broadcast.results} />
            </Card>
            <HowResultsAreCounted />
          </>
        )}
      </div>
      <EmailPreview email={{ subject, message, format, nameFallback, buttonLabel, buttonLink }} />
    </div>
  );
}

function Progress({ broadcast, choices }: Props): ReactNode {
  const { id, status, audience, sent, refused, waiting, problem, heldUntil } = broadcast;
  const isPaused = status === 'paused';
  const steer = (to: Body<'PATCH /api/admin/broadcasts/{id}'>['status']): Promise<unknown> =>
    api('PATCH /api/admin/broadcasts/{id}', { params: { id }, body: { status: to } }).catch(reloadAndThrow);
  return (
    <Card title="Delivery" aside={<StatusBadge status={status} />}>
      <div className="grid gap-3 wrap-anywhere">
        {isMoving(broadcast) && (
          <ProgressBar
            label="Progress"
            percent={Math.min(100, Math.round((100 * (sent + refused)) / (audience || 1)))}
          />
        )}
        <div>
          <p>To: {describeAudience(broadcast, choices)}</p>
          <p className="text-muted">{progressOf(broadcast)}</p>
        </div>
        {heldUntil && status === 'sending' && (
          <Notice kind="info">
            It has reached your hourly limit, and carries on from {formatMoment(heldUntil)}.
          </Notice>
        )}
        {problem && isMoving(broadcast) && (
          <Notice kind="warning">
            {waiting > 0
              ? `The mail server has not yet taken it for ${plural(waiting, 'address', 'addresses')}.`
              : 'It is held up.'}{' '}
            {isPaused
              ? 'Resume it to try again.'
              : 'It is tried again by itself; to try at once, pause and resume it.'}{' '}
            The reason given: {problem}
          </Notice>
        )}
        <div className="flex flex-wrap gap-2 empty:hidden">
          {status === 'scheduled' && (
            <ActionButton variant="secondary" pendingLabel="One moment..." onPress={() => steer('draft')}>
              Cancel, and keep as a draft
            </ActionButton>
          )}
          {isMoving(broadcast) && (
            <>
              <ActionButton
                variant="secondary"
                pendingLabel="One moment..."
                onPress={() => steer(isPaused ? 'sending' : 'paused')}
              >
                {isPaused ? 'Resume' : 'Pause'}
              </ActionButton>
              <ConfirmButton label="Stop for good" onConfirm={() => steer('stopped')}>
                <p>Those who have not had it yet never will.</p>
              </ConfirmButton>
            </>
          )}
        </div>
      </div>
    </Card>
  );
}
