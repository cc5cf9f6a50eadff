import { useState, type ReactNode } from 'react';
import { plural } from '#domain/text/counts.ts';
import { api } from '#lib/api/api.ts';
import { optionsFrom, Select, TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { toast } from '#ui/toasts.tsx';

const SCOPES = { both: 'Plans and offers', plans: 'Plans', offers: 'Offers' };

const SPANS = [
  { value: '', label: 'The first payment' },
  ...Array.from({ length: 12 }, (_, index) => ({
    value: String(index + 1),
    label: plural(index + 1, 'month'),
  })),
];

/** What is no number becomes 0, which the API refuses in words. */
function numberIn(typed: string): number {
  return Number(typed.replace('%', '')) || 0;
}

export default function CodeForm({ close }: { close: () => void }): ReactNode {
  const [isPercent, setIsPercent] = useState(true);
  const [appliesTo, setAppliesTo] = useState<keyof typeof SCOPES>('both');
  const [months, setMonths] = useState('');

  async function make({
    name = '',
    percent = '',
    amount = '',
    lastDay,
    cap = '',
  }: FormValues): Promise<void> {
    await api('POST /api/admin/codes', {
      body: {
        name,
        ...(isPercent ? { percent: numberIn(percent) } : { amount }),
        months: Number(months) || null,
        appliesTo,
        lastDay: lastDay || null,
        cap: cap.trim() ? numberIn(cap) : null,
      },
    });
    toast('success', 'Code made', 'Copy its link to share it.');
    close();
  }

  return (
    <Form onSubmit={make}>
      <TextField
        name="name"
        label="Code"
        hint="Letters, digits and hyphens."
        autoCapitalize="characters"
        required
      />
      <div className="grid grid-cols-2 gap-4">
        <Select
          name="kind"
          label="Takes off"
          options={optionsFrom({ percent: 'A percentage', amount: 'An amount' })}
          onChange={({ target }) => setIsPercent(target.value === 'percent')}
        />
        <TextField
          name={isPercent ? 'percent' : 'amount'}
          label={isPercent ? 'Percent off' : 'Amount off'}
          inputMode="decimal"
          required
        />
      </div>
      <Select
        name="appliesTo"
        label="For"
        options={optionsFrom(SCOPES)}
        onChange={({ target }) => setAppliesTo(target.value as typeof appliesTo)}
      />
      {appliesTo !== 'offers' && (
        <Select
          name="months"
          label="On a plan, it covers"
          options={SPANS}
          value={months}
          hint={
            months
              ? 'Somebody who pays yearly gets those months’ worth off their first year.'
              : 'For somebody who pays yearly, that is a whole year. To cover only a month, choose 1 month.'
          }
          onChange={({ target }) => setMonths(target.value)}
        />
      )}
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField name="lastDay" label="Last day (optional)" type="date" />
        <TextField name="cap" label="Most uses (optional)" inputMode="numeric" />
      </div>
      <Submit pendingLabel="Making...">Make the code</Submit>
    </Form>
  );
}
