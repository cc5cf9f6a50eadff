import { useState, type ReactNode } from 'react';
import { FEEDBACK_PRIORITIES } from '#domain/consoles/feedback/labels.ts';
import { paths } from '#domain/site/paths.ts';
import { api } from '#lib/api/api.ts';
import type { Body } from '#lib/api/types.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { Card } from '#ui/card.tsx';
import { Few } from '#ui/few.tsx';
import { DraftArea } from '#ui/form/draft-area.tsx';
import { Choices, optionsFrom, Select, TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { Paged } from '#ui/paged.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty } from '#ui/states.tsx';
import { toast } from '#ui/toasts.tsx';
import { TicketCard } from './ticket-card.tsx';

const TYPES = optionsFrom({ feature: 'An idea or a request', bug: 'Something is not working' });

export default function FeedbackScreen(): ReactNode {
  const tickets = usePages('GET /api/feedback');
  const [id, setId] = useState(() => crypto.randomUUID());
  function sent(): void {
    setId(crypto.randomUUID());
    toast('success', 'Thank you', 'We will reply here and by email.');
  }
  const empty = <Empty title="Nothing sent yet">What you send appears here, with our replies.</Empty>;
  return (
    <>
      <ScreenHeader title="Feedback" />
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <Card
          title="Tell us"
          aside={
            <a href={paths.health} className="link">
              System health
            </a>
          }
        >
          <FeedbackForm key={id} id={id} onSent={sent} />
        </Card>
        <Paged query={tickets} empty={empty}>
          {(rows) => (
            <Few first={3}>
              {rows.map((ticket) => (
                <TicketCard key={ticket.id} ticket={ticket} />
              ))}
            </Few>
          )}
        </Paged>
      </div>
    </>
  );
}

function FeedbackForm({ id, onSent }: { id: string; onSent: () => void }): ReactNode {
  async function send(values: FormValues): Promise<void> {
    await api('POST /api/feedback', { body: { ...values, id } as Body<'POST /api/feedback'> });
    onSent();
  }
  return (
    <Form onSubmit={send}>
      <Choices name="type" legend="What is it about?" options={TYPES} defaultValue="feature" />
      <TextField name="title" label="Title" autoComplete="off" required />
      <DraftArea
        draft="feedback"
        name="description"
        label="Description"
        hint="Our admin staff read this, so leave out anything private."
        required
      />
      <Select
        name="priority"
        label="How much does it matter?"
        options={optionsFrom(FEEDBACK_PRIORITIES)}
        defaultValue="medium"
      />
      <Submit pendingLabel="Sending...">Send feedback</Submit>
    </Form>
  );
}
