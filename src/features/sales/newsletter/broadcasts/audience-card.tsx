import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { MOST_RULES, segmentsFor } from '#domain/sales/newsletter/broadcasts/segments.ts';
import type { Audience, Rule } from '#domain/sales/newsletter/rules.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { optionsFrom, Select, TextField } from '#ui/form/fields.tsx';
import { TagField } from '../../leads/tag-field.tsx';
import type { Choices } from '../writing/choices.tsx';
import { JOINS, KINDS, valuesOf } from './rule-words.ts';

interface Props {
  audience: Audience;
  choices: Choices;
  /** How many it is, in words. */
  size: string;
  onChange: (audience: Audience) => void;
}

export function AudienceCard({ audience: { segment, rules }, choices, size, onChange }: Props): ReactNode {
  const setRules = (changed: Rule[]): void =>
    // The first has nothing before it to be an alternative to.
    onChange({
      segment,
      rules: changed.map((rule, index) =>
        index === 0 && rule.join === 'or' ? { ...rule, join: 'and' } : rule,
      ),
    });
  return (
    <Card title="Who gets it" aside={<span role="status">{size}</span>}>
      <div className="grid gap-4">
        <Select
          name="segment"
          label="Send to"
          hint="Only those who have agreed to marketing email"
          options={optionsFrom(segmentsFor(choices.plans))}
          value={segment}
          onChange={({ target }) => onChange({ segment: target.value, rules })}
        />
        {rules.map((rule, index) => (
          <RuleRow
            key={index}
            {...{ rule, index, choices }}
            onChange={(...changed) => setRules(rules.toSpliced(index, 1, ...changed))}
          />
        ))}
        {rules.length < MOST_RULES && (
          <Button
            variant="secondary"
            className="justify-self-start"
            onClick={() => setRules([...rules, { join: 'and', kind: 'tag', value: '' }])}
          >
            Add a rule
          </Button>
        )}
      </div>
    </Card>
  );
}

interface RowProps {
  rule: Rule;
  index: number;
  choices: Choices;
  /** With none, it is removed. */
  onChange: (...rules: Rule[]) => void;
}

function RuleRow({ rule, index, choices, onChange }: RowProps): ReactNode {
  const values = valuesOf(rule.kind, choices);
  const value = {
    name: 'value',
    label: KINDS[rule.kind],
    value: rule.value,
    onChange: ({ target }: { target: { value: string } }) => onChange({ ...rule, value: target.value }),
  };
  function changeKind(kind: Rule['kind']): void {
    onChange({ ...rule, kind, value: Object.keys(valuesOf(kind, choices) ?? {})[0] ?? '' });
  }
  return (
    <div
      role="group"
      aria-label={`Rule ${index + 1}`}
      className="grid grid-cols-[1fr_1fr_auto] items-end gap-2 border-t pt-4 sm:grid-cols-[6.5rem_7rem_1fr_auto]"
    >
      <Select
        name="join"
        label="Match"
        options={optionsFrom(JOINS).filter((join) => index > 0 || join.value !== 'or')}
        value={rule.join}
        onChange={({ target }) => onChange({ ...rule, join: target.value as Rule['join'] })}
      />
      <Select
        name="kind"
        label="By"
        options={optionsFrom(KINDS)}
        value={rule.kind}
        onChange={({ target }) => changeKind(target.value as Rule['kind'])}
      />
      <div className="min-w-0 max-sm:order-last max-sm:col-span-full">
        {values ? (
          <Select {...value} options={optionsFrom(values)} />
        ) : rule.kind === 'tag' ? (
          <TagField {...value} />
        ) : (
          <TextField {...value} placeholder="linkedin" autoComplete="off" />
        )}
      </div>
      <Button variant="quiet" size="icon" aria-label={`Remove rule ${index + 1}`} onClick={() => onChange()}>
        <X size={18} />
      </Button>
    </div>
  );
}
