import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { ApiError } from '#domain/errors.ts';
import type { Goal, Sequence, Trigger } from '#domain/sales/newsletter/sequence.ts';
import { paths } from '#domain/site/paths.ts';
import { api } from '#lib/api/api.ts';
import { optionsFrom, Select, TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { TagField } from '../../leads/tag-field.tsx';
import type { Choices } from '../writing/choices.tsx';
import { GOALS, TRIGGERS, valuesOf } from './words.ts';

interface Props {
  choices: Choices;
  /** Left out, it makes a new one. */
  opened?: Sequence & { id: string };
  close: () => void;
}

export default function SequenceForm({ choices, opened, close }: Props): ReactNode {
  const [id] = useState(() => opened?.id ?? crypto.randomUUID());
  const [was, setWas] = useState(opened && { name: opened.name, trigger: opened.trigger, goal: opened.goal });
  const [, navigate] = useLocation();

  async function save({ name = '', trigger, triggerValue, goal, goalValue }: FormValues): Promise<void> {
    const body = {
      name,
      trigger: { kind: trigger as Trigger['kind'], value: triggerValue },
      goal: { kind: goal as Goal['kind'], value: goalValue },
    };
    if (!was) {
      await api('PUT /api/admin/sequences/{id}', { params: { id }, body });
      return navigate(paths.adminSequence(id));
    }
    await api('PATCH /api/admin/sequences/{id}', { params: { id }, body: { ...body, was } }).catch(
      (error: ApiError) => {
        setWas({ ...was, ...error.stored });
        throw error;
      },
    );
    close();
  }

  return (
    <Form onSubmit={save}>
      <TextField
        name="name"
        label="Name"
        hint="Only staff see it."
        autoComplete="off"
        defaultValue={opened?.name}
      />
      <Moment
        name="trigger"
        label="It starts when somebody"
        kinds={TRIGGERS}
        opened={opened?.trigger}
        choices={choices}
      />
      <Moment name="goal" label="It stops when they" kinds={GOALS} opened={opened?.goal} choices={choices} />
      <Submit pendingLabel="Saving...">{opened ? 'Save' : 'Create the sequence'}</Submit>
    </Form>
  );
}

interface MomentProps {
  name: string;
  label: string;
  kinds: Record<string, string>;
  opened?: Trigger | Goal;
  choices: Choices;
}

function Moment({ name, label, kinds, opened, choices }: MomentProps): ReactNode {
  const [kind, setKind] = useState(opened?.kind ?? Object.keys(kinds)[0] ?? '');
  const values = valuesOf(kind, choices);
  const known = opened?.kind === kind ? opened.value : undefined;
  const value = { name: `${name}Value`, defaultValue: known };
  return (
    <div className="grid gap-4 sm:auto-cols-fr sm:grid-flow-col">
      <Select
        name={name}
        label={label}
        options={optionsFrom(kinds)}
        value={kind}
        onChange={({ target }) => setKind(target.value)}
      />
      {kind === 'tag' && (
        <TagField {...value} label={name === 'goal' ? 'Tag that stops it' : 'Tag that starts it'} />
      )}
      {values && (
        <Select
          key={kind}
          {...value}
          label={kind === 'quiet' ? 'How long' : 'What'}
          // What it names may have left the site.
          options={optionsFrom(known ? { [known]: known, ...values } : values)}
        />
      )}
    </div>
  );
}
