import { lazy, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { formatCount, plural } from '#domain/text/counts.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { BackLink } from '#ui/back-link.tsx';
import { Badge } from '#ui/badge.tsx';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Fold } from '#ui/fold.tsx';
import { Notice } from '#ui/notice.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty, Loaded } from '#ui/states.tsx';
import { HowResultsAreCounted, Results } from '../results.tsx';
import { WithChoices, type Choices } from '../writing/choices.tsx';
import { describeSequence } from './words.ts';

const SequenceForm = lazy(() => import('./sequence-form.tsx'));
const StepEditor = lazy(() => import('./step-editor.tsx'));

type Shown = Reply<'GET /api/admin/sequences/{id}'>;

export default function SequencePage({ id, emailId }: { id: string; emailId: string | null }): ReactNode {
  const query = useRead('GET /api/admin/sequences/{id}', { params: { id }, gcTime: 0 });
  return (
    <>
      <BackLink href={emailId ? paths.adminSequence(id) : paths.adminSequences}>
        {emailId ? (query.data?.name ?? 'The sequence') : 'All sequences'}
      </BackLink>
      <Loaded query={query}>
        {(sequence) =>
          emailId ? (
            <StepEditor key={emailId} sequence={sequence} emailId={emailId} />
          ) : (
            <Overview sequence={sequence} />
          )
        }
      </Loaded>
    </>
  );
}

function Overview({ sequence }: { sequence: Shown }): ReactNode {
  const { id, name, isOn, isOwn, emails } = sequence;
  const actions = isOwn ? (
    <>
      <ActionButton
        variant="secondary"
        pendingLabel="One moment..."
        onPress={() => api('PATCH /api/admin/sequences/{id}', { params: { id }, body: { isOn: !isOn } })}
      >
        {isOn ? 'Turn off' : 'Turn on'}
      </ActionButton>
      <ButtonLink href={paths.adminSequenceEmail(id, 'new')}>Add an email</ButtonLink>
    </>
  ) : (
    <ButtonLink href={paths.adminItem('content/follow-up.yaml')}>Edit its emails</ButtonLink>
  );
  return (
    <>
      <ScreenHeader title={name} actions={actions} />
      <WithChoices>
        {(choices) => (
          <div className="grid gap-5">
            <Rules sequence={sequence} choices={choices} />
            {emails.map((email) => (
              <Fold
                key={email.id}
                title={`Day ${email.day}: ${email.subject}`}
                aside={`${formatCount(email.results.sent)} sent`}
                open={emails.length === 1 || email.problem !== null}
              >
                <div className="grid gap-5">
                  {email.problem && <Notice kind="error">It is held up. {email.problem}</Notice>}
                  <Results results={email.results} />
                  {isOwn && (
                    <ButtonLink
                      variant="secondary"
                      className="justify-self-start"
                      href={paths.adminSequenceEmail(id, email.id)}
                    >
                      Edit this email
                    </ButtonLink>
                  )}
                </div>
              </Fold>
            ))}
            {emails.length > 0 ? (
              <HowResultsAreCounted />
            ) : (
              <Empty title="No emails yet">Add the first, and then turn it on.</Empty>
            )}
          </div>
        )}
      </WithChoices>
    </>
  );
}

function Rules({ sequence, choices }: { sequence: Shown; choices: Choices }): ReactNode {
  const { id, isOn, started, reached } = sequence;
  const [, navigate] = useLocation();
  async function remove(): Promise<void> {
    await api('DELETE /api/admin/sequences/{id}', { params: { id } });
    navigate(paths.adminSequences);
  }
  return (
    <Card title="Who gets it" aside={<Badge tone={isOn ? 'good' : 'muted'}>{isOn ? 'On' : 'Off'}</Badge>}>
      <p className="wrap-anywhere">{describeSequence(sequence, choices)}</p>
      <p className="text-muted">
        {started > 0 &&
          `Started by ${plural(started, 'person', 'people')}, and stopped by its goal for ${formatCount(reached)}. `}
        {isOn
          ? 'Only subscribers get it, and each of them once.'
          : 'While it is off, nobody starts it, and those who are in it wait.'}
      </p>
      {sequence.isOwn && (
        <div className="mt-4 flex flex-wrap gap-2">
          <DialogButton label="Change" title="Change the sequence">
            {(close) => <SequenceForm choices={choices} opened={sequence} close={close} />}
          </DialogButton>
          <ConfirmButton
            variant="quiet"
            label="Delete"
            title="Delete this sequence?"
            confirm="Delete the sequence"
            onConfirm={remove}
          >
            <p>Its emails and their results go with it, and those who are in it get no more.</p>
          </ConfirmButton>
        </div>
      )}
    </Card>
  );
}
