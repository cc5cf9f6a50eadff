import { lazy, Suspense, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { formatDay } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { useWrites } from '#lib/outbox/writes.ts';
import { BackLink } from '#ui/back-link.tsx';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Loaded, Loading } from '#ui/states.tsx';
import { ActionRow, actionsAfter } from '../coaching/action-row.tsx';
import { BriefPage } from '../coaching/brief/brief-page.tsx';
import OwnFiles from './files.tsx';
import { SessionHeader, writtenAtBooking } from './session-parts.tsx';

const FormBefore = lazy(() => import('./form-before.tsx'));

function Page({ id, session }: { id: string; session: Reply<'GET /api/sessions/{id}/page'> }): ReactNode {
  const { coach, hostName, timeZone, recap, brief, formId, isNext, today, locked } = session;
  const actions = actionsAfter(useWrites(), session.actions);
  const written = writtenAtBooking(session);
  return (
    <>
      <SessionHeader session={session} other={hostName ?? coach} timeZone={timeZone} />
      <div className="grid max-w-3xl gap-5">
        {recap && (
          <Card title="Recap" aside={`Shared on ${formatDay(recap.sharedAt)}`}>
            <p className="wrap-anywhere whitespace-pre-wrap">{recap.text}</p>
          </Card>
        )}
        {written && <Card title="When you booked">{written}</Card>}
        <Suspense fallback={<Loading />}>{formId && <FormBefore id={formId} isToCome={isNext} />}</Suspense>
        {actions.length > 0 && (
          <Card title="Actions">
            <ul className="-my-2 divide-y">
              {actions.map((action) => (
                <ActionRow key={action.id} {...{ action, today, locked }} />
              ))}
            </ul>
          </Card>
        )}
        {brief ? (
          <BriefPage
            title="The brief that you approved"
            period={brief.period}
            lines={brief.lines.map((line) => ({ ...line, sources: [] }))}
            empty="Nothing is left of it."
          />
        ) : (
          isNext && (
            <Card title="Your brief">
              <p className="mb-4 text-muted">
                One page on how things have gone. {coach} sees it only if you approve it.
              </p>
              <ButtonLink variant="secondary" href={paths.coachTab('brief')}>
                Read your brief
              </ButtonLink>
            </Card>
          )
        )}
        <OwnFiles sessionId={id} />
      </div>
    </>
  );
}

export default function MemberSession({ id }: { id: string }): ReactNode {
  return (
    <>
      <BackLink href={paths.sessions}>Your coach</BackLink>
      <Loaded query={useRead('GET /api/sessions/{id}/page', { params: { id } })}>
        {(session) => <Page id={id} session={session} />}
      </Loaded>
    </>
  );
}
