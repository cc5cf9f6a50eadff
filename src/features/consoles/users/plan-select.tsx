import type { ReactNode } from 'react';
import { useSetUp } from '#features/members/public.ts';
import { Select } from '#ui/form/fields.tsx';
import { Loaded } from '#ui/states.tsx';

export function PlanSelect({ chosen, label = 'Plan' }: { chosen?: string; label?: string }): ReactNode {
  return (
    <Loaded query={useSetUp()}>
      {({ plans, defaultPlan }) => (
        <Select
          name="plan"
          label={label}
          defaultValue={chosen ?? defaultPlan}
          options={plans.map(({ id, name, retired }) => ({
            value: id,
            label: retired ? `${name} (retired)` : name,
          }))}
        />
      )}
    </Loaded>
  );
}
