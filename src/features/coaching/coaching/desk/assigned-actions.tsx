import { useState, type ReactNode } from 'react';
import { dateAt, dayIndex } from '#domain/time/day-index.ts';
import { formatDate } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { Tick } from '#ui/tick.tsx';

export type Client = Reply<'GET /api/admin/clients/{id}'>;

const DONE_SHOWN = 5;

interface Props {
  client: Pick<Client, 'id' | 'actions' | 'today'>;
  /** The session that new ones come of. */
  sessionId?: string;
}

export function AssignedActions({ client: { id, actions, today }, sessionId }: Props): ReactNode {
  const [actionId, setActionId] = useState(() => crypto.randomUUID());
  const shown = [
    ...actions.filter(({ doneOn }) => doneOn).slice(-DONE_SHOWN),
    ...actions.filter(({ doneOn }) => !doneOn),
  ];

  async function assign({ text = '', dueOn = '' }: FormValues): Promise<void> {
    await api('PUT /api/admin/clients/{id}/actions/{actionId}', {
      params: { id, actionId },
      body: { text, dueOn, sessionId },
    });
    setActionId(crypto.randomUUID());
  }

  const withdraw = (withdrawn: string): Promise<unknown> =>
    api('DELETE /api/admin/clients/{id}/actions/{actionId}', { params: { id, actionId: withdrawn } });

  return (
    <Card title="Assigned actions" aside="Each is in their day until it is done">
      <ul className="-mt-2 mb-3 divide-y">
        {shown.map((action) => (
          <li key={action.id} className="flex items-center gap-3 py-2">
            <Tick done={action.doneOn !== null} />
            <div className="min-w-0 flex-1 wrap-anywhere">
              <p className="font-medium">{action.text}</p>
              <p className="text-sm text-muted">
                {action.doneOn
                  ? `Done on ${formatDate(action.doneOn, 'weekday')}`
                  : `Due on ${formatDate(action.dueOn, 'weekday')}`}
              </p>
            </div>
            {!action.doneOn && (
              <ActionButton
                variant="quiet"
                pendingLabel="Withdrawing..."
                aria-label={`Withdraw ${action.text}`}
                onPress={() => withdraw(action.id)}
              >
                Withdraw
              </ActionButton>
            )}
          </li>
        ))}
      </ul>
      <Form key={actionId} onSubmit={assign}>
        <div className="grid items-start gap-3 md:grid-cols-[1fr_11rem_auto]">
          <TextField name="text" label="New action" required />
          <TextField
            name="dueOn"
            label="Due"
            type="date"
            min={today}
            defaultValue={dateAt(dayIndex(today) + 7)}
            required
          />
          <Submit pendingLabel="Assigning..." size="regular" className="md:mt-6.5">
            Assign
          </Submit>
        </div>
      </Form>
    </Card>
  );
}
