import type { ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import { Button } from '#ui/button.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { TextField } from '#ui/form/fields.tsx';
import { Form, refuseFields, Submit } from '#ui/form/form.tsx';
import { usualPeriods, type Period } from './periods.ts';

interface Props extends Period {
  today: string;
  onChoose: (period: Period) => void;
}

export function PeriodPicker({ from, to, today, onChoose }: Props): ReactNode {
  return (
    <div role="group" aria-label="Period" className="flex flex-wrap items-center gap-1.5">
      {Object.entries(usualPeriods(today)).map(([name, period]) => (
        <Button
          key={name}
          variant="secondary"
          size="chip"
          aria-pressed={period.from === from && period.to === to}
          onClick={() => onChoose(period)}
        >
          {name}
        </Button>
      ))}
      <DialogButton label="Other dates" variant="quiet">
        {(close) => (
          <Form
            onSubmit={async ({ from = '', to = '' }) => {
              refuseFields({ from: !from && 'Give the first day', to: !to && 'Give the last day' });
              // Asked here first, so that a refusal shows beside its field.
              await api('GET /api/admin/books', { query: { from, to } });
              onChoose({ from, to });
              close();
            }}
          >
            <TextField name="from" label="First day" type="date" defaultValue={from} required />
            <TextField name="to" label="Last day" type="date" defaultValue={to} required />
            <Submit pendingLabel="One moment...">Show</Submit>
          </Form>
        )}
      </DialogButton>
    </div>
  );
}
