import { type ReactNode } from 'react';
import { PushSwitch } from '#features/members/public.ts';
import { api } from '#lib/api/api.ts';
import { Checkbox, Select, TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { useEdits } from '#ui/form/use-edits.ts';
import { toast } from '#ui/toasts.tsx';
import { type Today } from './queries.ts';
import { WEEKDAYS } from './weekdays.ts';

const SIZES = [
  { value: '', label: 'To suit my weekly time' },
  ...['2', '3', '4', '5'].map((value) => ({ value, label: value })),
];
const DAY_ENDS = [0, 1, 2, 3, 4, 5, 6].map((hour) => ({
  value: String(hour),
  label: hour === 0 ? 'Midnight' : `0${hour}:00`,
}));

function rhythmIn(values: FormValues): Today['rhythm'] {
  return {
    activitiesADay: Number(values.activitiesADay) || null,
    dayEndsAt: Number(values.dayEndsAt),
    remindAt: values.remindAt || null,
    restWeekdays: WEEKDAYS.flatMap((name, index) => (name in values ? [index + 1] : [])),
  };
}

export default function RhythmForm({
  rhythm,
  onSaved,
}: {
  rhythm: Today['rhythm'];
  onSaved: () => void;
}): ReactNode {
  const save = useEdits(rhythm, async ({ changes }) => {
    await api('PATCH /api/practice/rhythm', { body: changes });
    toast('success', 'Rhythm saved');
    onSaved();
  });

  return (
    <Form onSubmit={(values, form) => save(rhythmIn(values), form)}>
      <div className="grid gap-4 sm:grid-cols-2">
        <Select
          name="activitiesADay"
          label="Activities a day"
          hint="A day already begun keeps its size."
          options={SIZES}
          defaultValue={rhythm.activitiesADay ?? ''}
        />
        <Select
          name="dayEndsAt"
          label="My day ends at"
          hint="Later, if you work past midnight."
          options={DAY_ENDS}
          defaultValue={rhythm.dayEndsAt}
        />
      </div>
      <fieldset>
        <legend className="type-label">Rest days, which never break a streak</legend>
        <div className="grid grid-cols-4">
          {WEEKDAYS.map((name, index) => (
            <Checkbox
              key={name}
              name={name}
              label={name}
              defaultChecked={rhythm.restWeekdays.includes(index + 1)}
            />
          ))}
        </div>
      </fieldset>
      <TextField
        name="remindAt"
        type="time"
        label="Remind me at"
        hint="By email, if the day is not done. Leave it empty for no reminder."
        defaultValue={rhythm.remindAt ?? ''}
      />
      <PushSwitch label="Notify this device instead" />
      <Submit pendingLabel="Saving...">Save</Submit>
    </Form>
  );
}
