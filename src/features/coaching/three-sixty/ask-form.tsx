import { useState, type ReactNode } from 'react';
import { MOST_RATERS, RELATIONS, type Relation } from '#domain/coaching/three-sixty/rules.ts';
import { ApiError } from '#domain/errors.ts';
import { api } from '#lib/api/api.ts';
import { stored } from '#lib/storage.ts';
import { Button } from '#ui/button.tsx';
import { optionsFrom, Select, TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { toast } from '#ui/toasts.tsx';

interface Props {
  id: string;
  rows: number;
  onSent?: () => void;
}

const FIELDS_IN_A_ROW = 3;

export function AskForm({ id, rows: atFirst, onSent }: Props): ReactNode {
  const [draft] = useState(() => stored<FormValues>('sessionStorage', `colleagues.${id}`));
  const [kept] = useState(() => draft.get() ?? {});
  const [count, setCount] = useState(Math.max(atFirst, Object.keys(kept).length / FIELDS_IN_A_ROW));
  const rows = Array.from({ length: count }, (_, row) => row);

  async function send(values: FormValues): Promise<void> {
    const filled = rows.filter((row) => values[`name${row}`] || values[`email${row}`]);
    const raters = filled.map((row) => ({
      name: values[`name${row}`] ?? '',
      email: values[`email${row}`] ?? '',
      relation: values[`relation${row}`] as Relation,
    }));
    await api('POST /api/three-sixty/{id}/raters', { params: { id }, body: { raters } }).catch(
      (error: unknown) => {
        if (!(error instanceof ApiError && error.fields)) throw error;
        // The API counts only the rows that were filled in.
        const fields = Object.entries(error.fields).map(([path, problem]) => {
          const [, place, field] = path.split('.');
          return [`${field}${filled[Number(place)]}`, problem] as const;
        });
        throw new ApiError(error.code, error.message, Object.fromEntries(fields));
      },
    );
    draft.set(undefined);
    toast('success', raters.length > 1 ? 'The invitations are on their way' : 'The invitation is on its way');
    onSent?.();
  }

  return (
    <Form
      onSubmit={send}
      onChange={({ currentTarget }) =>
        draft.set(Object.fromEntries(new FormData(currentTarget)) as FormValues)
      }
      className="@container"
    >
      {rows.map((row) => (
        <fieldset key={row} className="grid min-w-0 gap-3 border-b pb-4 @lg:grid-cols-[1fr_1.3fr_1fr]">
          <legend className="sr-only">Colleague {row + 1}</legend>
          <TextField name={`name${row}`} defaultValue={kept[`name${row}`]} label="Name" autoComplete="off" />
          <TextField
            name={`email${row}`}
            defaultValue={kept[`email${row}`]}
            label="Email"
            type="email"
            autoComplete="off"
          />
          <Select
            name={`relation${row}`}
            defaultValue={kept[`relation${row}`]}
            label="How you work together"
            options={optionsFrom(RELATIONS)}
          />
        </fieldset>
      ))}
      <div className="flex flex-wrap gap-2">
        <Submit pendingLabel="Sending..." size="regular">
          Send the invitations
        </Submit>
        {count < MOST_RATERS && (
          <Button variant="secondary" onClick={() => setCount(count + 1)}>
            Add a colleague
          </Button>
        )}
      </div>
    </Form>
  );
}
