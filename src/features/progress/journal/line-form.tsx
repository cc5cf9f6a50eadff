import type { ReactNode } from 'react';
import { LIMITS } from '#domain/limits.ts';
import type { JournalPart } from '#domain/members/sharing/journal-parts.ts';
import { paths } from '#domain/site/paths.ts';
import { formatCount } from '#domain/text/counts.ts';
import { formatDate } from '#domain/time/format.ts';
import { queue } from '#lib/outbox/outbox.ts';
import { TextArea } from '#ui/form/fields.tsx';
import { Form, refuseFields } from '#ui/form/form.tsx';
import { useDraft } from '#ui/form/use-draft.tsx';

const DRAFT = 'line';

interface Props {
  date: string;
  prompt: { part: JournalPart; text: string };
  onDone: () => void;
  /** Its buttons. */
  children: ReactNode;
}

/** Adds to the day's entry without opening it, so it works with no connection. */
export function LineForm({ date, prompt, onDone, children }: Props): ReactNode {
  const draft = useDraft(DRAFT, '', 'A line for the journal');

  async function add(): Promise<void> {
    const text = draft.read().text.trim();
    refuseFields({
      text: text
        ? text.length > LIMITS.message &&
          `A line can be at most ${formatCount(LIMITS.message)} characters. The journal itself takes more.`
        : 'Please write a line',
    });
    queue(
      {
        endpoint: 'POST /api/journal/entries/{date}/lines',
        params: { date },
        body: { part: prompt.part, text },
        typed: { name: DRAFT, value: { text, base: '' } },
      },
      `Journal: ${formatDate(date)}`,
      paths.step('journal'),
    );
    draft.forget();
    onDone();
  }

  return (
    <Form onSubmit={add}>
      <TextArea
        name="text"
        label="Your line"
        placeholder="Only you can read this"
        rows={3}
        {...draft.field}
      />
      {children}
    </Form>
  );
}
