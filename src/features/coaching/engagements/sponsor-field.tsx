import type { ReactNode } from 'react';
import { Select } from '#ui/form/fields.tsx';
import type { ClientView } from './types.ts';

/** Nothing, for a client who has no seat at a company. */
export function SponsorField({
  companies,
  chosen,
}: {
  companies: ClientView['companies'];
  chosen: string;
}): ReactNode {
  const options = [
    { value: '', label: 'None' },
    ...companies.map(({ id, title }) => ({ value: id, label: title })),
  ];
  return (
    companies.length > 0 && (
      <Select
        name="companyId"
        label="Sponsor"
        hint="It signs the agreement, and sees only what the client approves."
        options={options}
        defaultValue={chosen}
      />
    )
  );
}
