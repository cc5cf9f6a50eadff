import { useState, type ReactNode } from 'react';
import { NAMES } from '#business';
import { ApiError } from '#domain/errors.ts';
import { currencySign } from '#domain/money/money.ts';
import { OUTCOME_CATEGORIES } from '#domain/progress/outcomes/categories.ts';
import { PILLARS, type Pillar } from '#domain/site/pillars.ts';
import { dateAt, dayIndex } from '#domain/time/day-index.ts';
import { api, hasCode } from '#lib/api/api.ts';
import type { Body } from '#lib/api/types.ts';
import { Select, TextField } from '#ui/form/fields.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { useEdits } from '#ui/form/use-edits.ts';
import type { Tracked } from './queries.ts';

const USUAL_DAYS = 90;

interface Props {
  today: string;
  tier: Pillar;
  currency: string;
  outcome?: Tracked;
  onSaved: (tier: Pillar) => void;
}

export function OutcomeForm({ today, tier, currency, outcome, onSaved }: Props): ReactNode {
  const [id, setId] = useState(() => outcome?.id ?? crypto.randomUUID());
  const save = useEdits<Body<'PUT /api/outcomes/{id}'>>(outcome, async ({ changes, whole }) => {
    try {
      if (id === outcome?.id) await api('PATCH /api/outcomes/{id}', { params: { id }, body: changes });
      else await api('PUT /api/outcomes/{id}', { params: { id }, body: whole });
    } catch (error) {
      if (!hasCode(error, 'not_found')) throw error;
      setId(crypto.randomUUID());
      throw new ApiError('not_found', `${error.message} Save again to start it afresh.`);
    }
    onSaved(whole.tier);
  });

  return (
    <Form onSubmit={save}>
      <TextField
        name="name"
        label="Outcome"
        hint="Something that you can count, such as monthly revenue or hours in meetings."
        defaultValue={outcome?.name}
        required
      />
      <div className="grid grid-cols-2 gap-4">
        <TextField
          name="baseline"
          label="Baseline"
          hint="Where you start"
          defaultValue={outcome?.baseline}
          required
        />
        <TextField
          name="target"
          label="Target"
          hint="Higher or lower"
          defaultValue={outcome?.target}
          required
        />
        <TextField
          name="unit"
          label="Unit"
          hint={`${currencySign(currency)}, %, hours, talks`}
          defaultValue={outcome?.unit}
        />
        <TextField
          name="deadline"
          label="Deadline"
          type="date"
          defaultValue={outcome?.deadline ?? dateAt(dayIndex(today) + USUAL_DAYS)}
          required
        />
        <Select
          name="category"
          label="Category"
          defaultValue={outcome?.category}
          options={OUTCOME_CATEGORIES.map((value) => ({ value, label: value }))}
        />
        <Select
          name="tier"
          label="Tier"
          defaultValue={tier}
          options={PILLARS.map((value) => ({ value, label: NAMES[value] }))}
        />
      </div>
      <Submit pendingLabel="Saving...">Save outcome</Submit>
    </Form>
  );
}
