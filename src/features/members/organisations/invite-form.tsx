import type { ReactNode } from 'react';
import { describeOrder } from '#domain/members/organisations/labels.ts';
import { formatCount, plural } from '#domain/text/counts.ts';
import { formatDate } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { DraftArea } from '#ui/form/draft-area.tsx';
import { Choices } from '#ui/form/fields.tsx';
import { Form, refuseFields, Submit, type FormValues } from '#ui/form/form.tsx';
import { toast } from '#ui/toasts.tsx';
import type { Order } from './replies.ts';

interface Props {
  id: string;
  /** Those that take invitations. */
  orders: Order[];
  onDone: () => void;
}

export default function InviteForm({ id, orders, onDone }: Props): ReactNode {
  const usual = orders.find(({ free }) => free) ?? orders[0];

  async function invite({ people = '', orderId = usual?.id ?? '' }: FormValues): Promise<void> {
    const { invited, already, noRoom } = await api('POST /api/sponsor/companies/{id}/invitations', {
      params: { id },
      body: { orderId, people },
    });
    const news = `${plural(invited, 'person', 'people')} invited`;
    refuseFields({
      people: noRoom > 0 && `${news}. The seats ran out before the last ${formatCount(noRoom)}`,
    });
    toast(
      'success',
      news,
      already > 0 ? `${plural(already, 'was', 'were')} already on the list.` : undefined,
    );
    onDone();
  }

  const options = orders.map((order) => ({
    value: order.id,
    label: describeOrder(order),
    hint: `Until ${formatDate(order.lastDay)}`,
    note: `${formatCount(order.free ?? 0)} free`,
  }));
  return (
    <Form onSubmit={invite}>
      {orders.length > 1 ? (
        <Choices name="orderId" legend="Which seats" options={options} defaultValue={usual?.id} />
      ) : (
        <p className="text-muted">
          {plural(usual?.free ?? 0, 'seat is', 'seats are')} free. An invitation holds one until you remove
          it.
        </p>
      )}
      <DraftArea
        draft={`invite.${id}`}
        name="people"
        label="Email addresses"
        hint="One or many, with or without names. You can paste from a spreadsheet or an email."
        placeholder={'Ada Sample <ada@example.com>\nbo@example.com'}
        autoCapitalize="none"
        spellCheck={false}
        required
      />
      <Submit pendingLabel="Inviting...">Send invitations</Submit>
    </Form>
  );
}
