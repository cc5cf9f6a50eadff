import type { ReactNode } from 'react';
import type { Proposal, ProposalKind } from '#domain/ai/assistant/proposal.ts';
import { paths } from '#domain/site/paths.ts';
import { formatDate } from '#domain/time/format.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { TextArea, TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';

const WORDS: Record<ProposalKind, [title: string, confirm: string, done: string, href: string]> = {
  outcome: ['A new outcome', 'Add outcome', 'Outcome added', paths.outcomes],
  result: ['A result', 'Log result', 'Result logged', paths.outcomes],
  action: ['Your action', 'Save action', 'Action saved', paths.dashboard],
  plan: ['A change to your plan', 'Change plan', 'Plan changed', paths.aiPlan],
  rest: ['A rest day', 'Rest today', 'Rest day taken', paths.practice],
  booking: ['A session with your coach', 'Book session', 'Session booked', paths.sessions],
  message: ['A message to your coach', 'Send message', 'Message sent', paths.coachTab('messages')],
  memory: ['Shall I remember this?', 'Remember', 'Remembered', paths.aiKnowledge],
};

interface Props {
  proposal: Proposal;
  confirm: (edits: FormValues) => Promise<void>;
  dismiss: () => Promise<void>;
}

/** What the assistant offers to do. The words round it are ours, so a model cannot dress one thing as another. */
export function ProposalCard({
  proposal: { kind, detail, fields, state },
  confirm,
  dismiss,
}: Props): ReactNode {
  const [title, action, done, href] = WORDS[kind];
  const { text, dueOn } = fields;
  return (
    <section
      aria-label={title}
      className="mt-2 grid min-w-[min(16rem,100%)] gap-2 rounded-2xl border border-edge p-3"
    >
      <p className={state === 'open' && text !== undefined ? 'sr-only' : 'font-semibold'} aria-live="polite">
        {state === 'done' ? (
          <a href={href} className="link text-good">
            {done}
          </a>
        ) : (
          title
        )}
        {state === 'dismissed' && <span className="font-normal text-muted"> Not taken up.</span>}
      </p>
      {state !== 'open' && (
        <p className="text-sm wrap-anywhere whitespace-pre-wrap text-muted">
          {text ?? detail}
          {dueOn && ` (by ${formatDate(String(dueOn), 'weekday')})`}
        </p>
      )}
      {state === 'open' && (
        <Form onSubmit={confirm} className="gap-2! [&_textarea]:field-sizing-content">
          {text !== undefined && <TextArea name="text" label={title} rows={2} defaultValue={text} />}
          {dueOn && (
            <div className="*:flex *:flex-wrap *:items-center *:gap-x-3 [&_input]:w-0 [&_input]:flex-1">
              <TextField name="dueOn" type="date" label="By" defaultValue={dueOn} />
            </div>
          )}
          <p className={text === undefined ? 'wrap-anywhere' : 'text-sm text-muted'}>{detail}</p>
          <div className="flex flex-wrap gap-2">
            <Submit size="regular" pendingLabel="One moment...">
              {action}
            </Submit>
            <ActionButton variant="quiet" onPress={dismiss} pendingLabel="One moment...">
              No thanks
            </ActionButton>
          </div>
        </Form>
      )}
    </section>
  );
}
