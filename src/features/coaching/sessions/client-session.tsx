import { lazy, Suspense, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { formatDay } from '#domain/time/format.ts';
import { MarkAttendance } from '#features/calendar/public.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { BackLink } from '#ui/back-link.tsx';
import { Card } from '#ui/card.tsx';
import { TextArea } from '#ui/form/fields.tsx';
import { Form, refuseFields, Submit } from '#ui/form/form.tsx';
import { useSavedText } from '#ui/form/use-saved-text.ts';
import { Loaded, Loading } from '#ui/states.tsx';
import { toast } from '#ui/toasts.tsx';
import { AssignedActions } from '../coaching/desk/assigned-actions.tsx';
import { Answers } from '../forms/answers.tsx';
import { ClientFiles } from './files.tsx';
import { SessionHeader, writtenAtBooking } from './session-parts.tsx';

const ClientBrief = lazy(() => import('../coaching/brief/client-brief.tsx'));

interface Props {
  id: string;
  sessionId: string;
}
type Page = Props & { session: Reply<'GET /api/admin/clients/{id}/sessions/{sessionId}'> };

interface WritingProps {
  draft: string;
  saved: string;
  label: string;
  hint: string;
  button: string;
  /** Gives what to say once it is done. */
  send: (body: { text: string; was: { text: string } }) => Promise<string>;
}

function Writing({ draft, saved, label, hint, button, send }: WritingProps): ReactNode {
  const writing = useSavedText(draft, saved);
  async function save(text: string, was: string): Promise<void> {
    refuseFields({ text: !text.trim() && !was && 'Please write something first' });
    toast('success', await send({ text, was: { text: was } }));
  }
  return (
    <Form onSubmit={() => writing.save(save)}>
      <TextArea name="text" label={label} hint={hint} {...writing.field} />
      <Submit pendingLabel="Saving..." size="regular" className="justify-self-start">
        {button}
      </Submit>
    </Form>
  );
}

function Recap({ id, sessionId, session: { recap, isRecapClosed } }: Page): ReactNode {
  return (
    <Card title="Recap" aside={recap && `Shared on ${formatDay(recap.sharedAt)}`}>
      {isRecapClosed ? (
        <p className="text-muted">An earlier coach wrote one. It reaches you only if they say so.</p>
      ) : (
        <Writing
          draft={`recap.${sessionId}`}
          saved={recap?.text ?? ''}
          label="What they should take away"
          hint={recap ? 'Empty it to take it back.' : 'It stays on this device until you share it.'}
          button={recap ? 'Update the recap' : 'Share the recap'}
          send={(body) =>
            api('PUT /api/admin/clients/{id}/sessions/{sessionId}/recap', {
              params: { id, sessionId },
              body,
            }).then(() => (body.text.trim() ? 'Recap shared' : 'Recap taken back'))
          }
        />
      )}
    </Card>
  );
}

function Shown({ id, sessionId, session }: Page): ReactNode {
  const { client, form, hasBrief, isNext, note, actions, today } = session;
  const written = writtenAtBooking(session);
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return (
    <>
      <SessionHeader session={session} other={client} timeZone={timeZone}>
        {session.hasBegun && <MarkAttendance id={sessionId} attendance={session.attendance} />}
      </SessionHeader>
      <div className="grid items-start gap-5 xl:grid-cols-2">
        <div className="grid min-w-0 gap-5">
          <Card title="Their answers">
            <div className="grid gap-4">
              {written}
              {form && <Answers {...form} />}
              {!written && !form && (
                <p className="text-muted">They have sent you nothing for this session.</p>
              )}
            </div>
          </Card>
          <Suspense fallback={<Loading />}>{hasBrief && <ClientBrief id={id} title="Brief" />}</Suspense>
          {isNext && !hasBrief && (
            <Card title="Brief">
              <p className="text-muted">It appears here once they have read and approved it.</p>
            </Card>
          )}
        </div>
        <div className="grid min-w-0 gap-5">
          <Card title="Private notes">
            <Writing
              draft={`note.${id}.${note.id}`}
              saved={note.text}
              label="Your notes on this session"
              hint="No other staff see these. They are in the client’s data export."
              button="Save notes"
              send={(body) =>
                api('PUT /api/admin/clients/{id}/notes/{noteId}', {
                  params: { id, noteId: note.id },
                  body,
                }).then(() => 'Notes saved')
              }
            />
          </Card>
          <Recap {...{ id, sessionId, session }} />
          <ClientFiles clientId={id} sessionId={sessionId} />
        </div>
        <div className="min-w-0 xl:col-span-2">
          <AssignedActions client={{ id, actions, today }} sessionId={sessionId} />
        </div>
      </div>
    </>
  );
}

export default function ClientSession(params: Props): ReactNode {
  return (
    <>
      <BackLink href={paths.adminClient(params.id)}>Their page</BackLink>
      <Loaded query={useRead('GET /api/admin/clients/{id}/sessions/{sessionId}', { params, gcTime: 0 })}>
        {(session) => <Shown {...params} session={session} />}
      </Loaded>
    </>
  );
}
