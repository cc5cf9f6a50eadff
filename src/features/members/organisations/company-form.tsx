import { useState, type ReactNode } from 'react';
import { LOCALE } from '#business';
import { allCountries } from '#domain/members/organisations/countries.ts';
import { api } from '#lib/api/api.ts';
import { Select, TextField } from '#ui/form/fields.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { useEdits } from '#ui/form/use-edits.ts';
import type { StaffCompany } from './replies.ts';

interface Props {
  /** Left out, it adds one. */
  company?: StaffCompany;
  onSaved: (id: string) => void;
}

export default function CompanyForm({ company, onSaved }: Props): ReactNode {
  const [id] = useState(() => company?.id ?? crypto.randomUUID());
  const [countries] = useState(allCountries);
  const details = company?.details;
  const save = useEdits(details, async ({ changes, whole }) => {
    if (company) await api('PATCH /api/admin/companies/{id}', { params: { id }, body: changes });
    else await api('PUT /api/admin/companies/{id}', { params: { id }, body: whole });
    onSaved(id);
  });
  const field = (
    name: keyof StaffCompany['details'],
  ): { name: string; defaultValue?: string; autoComplete: string } => ({
    name,
    defaultValue: details?.[name],
    autoComplete: 'off',
  });
  return (
    <Form onSubmit={save}>
      {company && (
        <p className="text-muted">An invoice that has been issued keeps the details that it had.</p>
      )}
      <TextField {...field('name')} label="Company name" required />
      <TextField
        {...field('billingEmail')}
        label="Billing email"
        type="email"
        hint="Invoices go here."
        required
      />
      <TextField {...field('address')} label="Address" />
      <div className="grid grid-cols-2 gap-4">
        <TextField {...field('city')} label="Town or city" />
        <TextField {...field('postalCode')} label="Postal code" />
      </div>
      <Select
        name="country"
        label="Country"
        options={countries}
        defaultValue={details?.country ?? new Intl.Locale(LOCALE).maximize().region}
      />
      <TextField
        {...field('taxId')}
        label="Tax ID (optional)"
        hint="With its country’s letters, if it has any."
      />
      <Submit pendingLabel="Saving...">{company ? 'Save' : 'Add company'}</Submit>
    </Form>
  );
}
