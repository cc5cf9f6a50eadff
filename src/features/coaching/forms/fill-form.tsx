import { useState, type ReactNode } from 'react';
import { formatDate } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { Form, Submit } from '#ui/form/form.tsx';
import { toast } from '#ui/toasts.tsx';
import { answerOf } from './answers.tsx';
import { QuestionField } from './question.tsx';
import { Unsaved } from './use-keeping.ts';

interface Props {
  id: string;
  /** Read it with `gcTime: 0`, since a remembered answer could be older than one written on another device. */
  form: Reply<'GET /api/forms/{id}'>;
  onSent?: () => void;
}

export function FillForm({ id, form, onSent }: Props): ReactNode {
  const { intro, questions, answers, coach, sentOn, isOpenToCoach } = form;
  const [unsaved] = useState(() => new Set<() => Promise<void>>());

  async function send(): Promise<void> {
    for (const flush of unsaved) await flush();
    await api('POST /api/forms/{id}/send', { params: { id } });
    toast('success', isOpenToCoach ? 'Saved' : `Sent to ${coach}`);
    onSent?.();
  }

  return (
    <Form onSubmit={send} className="gap-7">
      {intro && <p className="type-lede whitespace-pre-line">{intro}</p>}
      <Unsaved value={unsaved}>
        {questions.map((question) => (
          <QuestionField
            key={question.id}
            formId={id}
            question={question}
            saved={answerOf(answers, question.id)}
          />
        ))}
      </Unsaved>
      <div className="grid justify-items-start gap-3 border-t pt-5">
        <p className="text-muted">
          {isOpenToCoach && sentOn
            ? `You sent this on ${formatDate(sentOn)}. ${coach} sees any change as you make it.`
            : `Your answers save as you go. Nobody sees them until you send them, and then only ${coach}.`}
        </p>
        <Submit pendingLabel="Sending...">{isOpenToCoach ? 'Done' : 'Send to my coach'}</Submit>
      </div>
    </Form>
  );
}
