import { useState, type ReactNode } from 'react';
import {
  FEEDBACK_PRIORITIES,
  FEEDBACK_STATUSES,
  type FeedbackStatus,
} from '#domain/consoles/feedback/labels.ts';
import { paths } from '#domain/site/paths.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { Badge } from '#ui/badge.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { DraftArea } from '#ui/form/draft-area.tsx';
import { Choices, optionsFrom, Select } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { useEdits } from '#ui/form/use-edits.ts';
import { Paged } from '#ui/paged.tsx';
import { RefreshButton } from '#ui/refresh-button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty } from '#ui/states.tsx';
import { toast } from '#ui/toasts.tsx';
import { TicketCard } from './ticket-card.tsx';

const TONES = { low: 'muted', medium: 'mind', high: 'caution', critical: 'bad' } as const;

type Row = Reply<'GET /api/admin/feedback'>['items'][number];

export default function TicketsScreen(): ReactNode {
  const [status, setStatus] = useState<FeedbackStatus>();
  const tickets = usePages('GET /api/admin/feedback', { query: { status } });
  const empty = status ? (
    <Empty title="None with this status">Choose another status to see the rest.</Empty>
  ) : (
    <Empty title="No feedback yet">
      Members send ideas and problems from Feedback, in their Account menu.
    </Empty>
  );
  return (
    <>
      <ScreenHeader title="Feedback" actions={<RefreshButton query={tickets} />} />
      <div className="mb-6 sm:max-w-48">
        <Select
          name="show"
          label="Show"
          options={optionsFrom({ '': 'All Status', ...FEEDBACK_STATUSES })}
          onChange={({ target }) => setStatus((target.value || undefined) as FeedbackStatus | undefined)}
        />
      </div>
      <Paged query={tickets} empty={empty}>
        {(rows) => rows.map((ticket) => <Ticket key={ticket.id} ticket={ticket} />)}
      </Paged>
    </>
  );
}

function Ticket({ ticket }: { ticket: Row }): ReactNode {
  const { id, memberId, email, priority } = ticket;
  const [replyId, setReplyId] = useState(() => crypto.randomUUID());

  async function reply({ text = '' }: FormValues): Promise<void> {
    await api('POST /api/admin/feedback/{id}/replies', { params: { id }, body: { id: replyId, text } });
    setReplyId(crypto.randomUUID());
    toast('success', 'Reply sent');
  }

  return (
    <TicketCard
      ticket={ticket}
      badge={<Badge tone={TONES[priority]}>{FEEDBACK_PRIORITIES[priority]} priority</Badge>}
    >
      <div className="flex flex-wrap items-center gap-2">
        <p className="mr-auto text-sm wrap-anywhere text-muted max-sm:w-full">
          From:{' '}
          <a href={paths.adminUser(memberId)} className="link">
            {email}
          </a>
        </p>
        <ConfirmButton label="Reply" confirm="Send reply" onConfirm={reply}>
          <DraftArea
            draft={`ticket.${id}`}
            name="text"
            label="Your reply"
            hint="They get it by email, and see it in the app."
          />
        </ConfirmButton>
        <DialogButton label="Update Status">
          {(close) => <StatusForm ticket={ticket} onSaved={close} />}
        </DialogButton>
      </div>
    </TicketCard>
  );
}

function StatusForm({
  ticket: { id, status, priority },
  onSaved,
}: {
  ticket: Row;
  onSaved: () => void;
}): ReactNode {
  const save = useEdits({ status, priority }, async ({ changes }) => {
    await api('PATCH /api/admin/feedback/{id}', { params: { id }, body: changes });
    onSaved();
    toast('success', 'Feedback updated');
  });
  return (
    <Form onSubmit={save}>
      <Choices name="status" legend="Status" options={optionsFrom(FEEDBACK_STATUSES)} defaultValue={status} />
      <Select
        name="priority"
        label="Priority"
        options={optionsFrom(FEEDBACK_PRIORITIES)}
        defaultValue={priority}
      />
      <Submit pendingLabel="Saving...">Save</Submit>
    </Form>
  );
}
