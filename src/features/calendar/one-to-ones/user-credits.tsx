import { useState, type ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Select, TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { toast } from '#ui/toasts.tsx';
import { CreditLedger, type Lot } from './credit-ledger.tsx';

const NOTHING_YET = { allowance: 0, usedThisMonth: 0, types: [] };

const reasonField = (
  <TextField name="reason" label="Reason" hint="They and their coach see it in the ledger." required />
);
const countField = <TextField name="count" label="How many" inputMode="numeric" defaultValue={1} required />;

/** A member's ledger for an admin, who can also change it. */
export function UserCredits({ id, className }: { id: string; className?: string }): ReactNode {
  const credits = usePages('GET /api/admin/users/{id}/credits', { params: { id }, gcTime: 0 });
  const standing = credits.data?.pages[0]?.standing ?? NOTHING_YET;
  return (
    <Card title="Session credits" className={className}>
      <CreditLedger credits={credits} standing={standing}>
        {(lot) => !lot.isShared && <TakeBack id={id} lot={lot} />}
      </CreditLedger>
      <div className="mt-4">
        <DialogButton label="Give credits">
          {(close) => <Give id={id} types={standing.types} onGiven={close} />}
        </DialogButton>
      </div>
    </Card>
  );
}

function Give({
  id,
  types,
  onGiven,
}: {
  id: string;
  types: { id: string; title: string }[];
  onGiven: () => void;
}): ReactNode {
  const [lotId] = useState(() => crypto.randomUUID());

  async function give({ count = '', reason = '', type, lastDay }: FormValues): Promise<void> {
    const body = { count, reason, type: type || undefined, lastDay: lastDay || undefined };
    await api('PUT /api/admin/users/{id}/credits/{lotId}', { params: { id, lotId }, body });
    onGiven();
    toast('success', 'Credits given');
  }

  const options = types.map(({ id: value, title }) => ({ value, label: `${title} only` }));
  return (
    <Form onSubmit={give}>
      {countField}
      <Select
        name="type"
        label="For"
        options={[{ value: '', label: 'Any session that takes a credit' }, ...options]}
      />
      <TextField name="lastDay" label="Last day to use them (optional)" type="date" />
      {reasonField}
      <Submit pendingLabel="Giving...">Give</Submit>
    </Form>
  );
}

function TakeBack({ id, lot }: { id: string; lot: Lot }): ReactNode {
  const takeBack = ({ count = '', reason = '' }: FormValues): Promise<unknown> =>
    api('POST /api/admin/users/{id}/credits/{lotId}/take-back', {
      params: { id, lotId: lot.id },
      body: { count, reason, left: lot.left },
    });
  return (
    <ConfirmButton label="Take back" title="Take back credits" variant="quiet" onConfirm={takeBack}>
      <p>
        {lot.name} has {lot.left} left. No money is refunded, and sessions already booked stay.
      </p>
      {countField}
      {reasonField}
    </ConfirmButton>
  );
}
