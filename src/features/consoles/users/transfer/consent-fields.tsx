import type { ReactNode } from 'react';
import { Choices, optionsFrom, Select, TextField } from '#ui/form/fields.tsx';

const STATEMENTS = [
  {
    value: 'yes',
    label: 'Yes, they agreed to marketing email from me',
    hint: 'Those whom the file marks otherwise are left as it says. Your statement goes in the audit log.',
  },
  { value: 'no', label: 'No, or I am not sure', hint: 'They get no marketing until they opt in themselves.' },
  { value: 'left', label: 'They have all unsubscribed', hint: 'Only they can undo this.' },
];

const ORDERS = { '': 'Choose', 'day-first': 'The 3rd of April', 'month-first': 'March the 4th' };

export function ConsentFields({
  from,
  seemsLeavers,
  asksOrder,
}: {
  from: string;
  seemsLeavers: boolean;
  asksOrder: boolean;
}): ReactNode {
  return (
    <div className="grid items-start gap-4 border-t pt-6 lg:grid-cols-2">
      <Choices
        name="optedIn"
        legend="Did these people opt in?"
        options={STATEMENTS}
        defaultValue={seemsLeavers ? 'left' : 'no'}
      />
      <div className="grid gap-4">
        <TextField
          name="from"
          label="Where the list came from (optional)"
          hint="It is kept with each person’s consent."
          defaultValue={from}
          maxLength={60}
        />
        <TextField name="tagAll" label="A tag for all of them (optional)" maxLength={100} />
        {asksOrder && (
          <Select
            name="dates"
            label="In this file, 03/04 is"
            hint="Its dates could be read either way."
            options={optionsFrom(ORDERS)}
          />
        )}
      </div>
    </div>
  );
}
