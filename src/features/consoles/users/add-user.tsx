import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { api } from '#lib/api/api.ts';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Choices, TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { toast } from '#ui/toasts.tsx';
import { PlanSelect } from './plan-select.tsx';

export const ACCESS_OPTIONS = [
  { value: 'trial', label: 'Free trial' },
  { value: 'grant', label: 'Granted', note: 'No payment, no end date' },
  { value: 'none', label: 'By subscription only' },
] as const;

export function AddUserButton(): ReactNode {
  const [, navigate] = useLocation();

  async function add({ name = '', email = '', plan, access, stripeCustomerId }: FormValues): Promise<void> {
    const { id, added } = await api('POST /api/admin/users', {
      body: {
        name,
        email,
        plan,
        access: access as (typeof ACCESS_OPTIONS)[number]['value'],
        stripeCustomerId: stripeCustomerId?.trim() || undefined,
      },
    });
    navigate(paths.adminUser(id));
    if (added) toast('success', 'User added', `A link to choose a password has gone to ${email.trim()}.`);
    else toast('success', 'Already a member', 'This is their account. Their name and plan are as they were.');
  }

  return (
    <DialogButton label="Add User" variant="primary">
      {() => (
        <Form onSubmit={add}>
          <TextField name="name" label="Full name" autoComplete="off" required />
          <TextField name="email" label="Email" type="email" autoComplete="off" required />
          <PlanSelect />
          <Choices name="access" legend="Access" options={[...ACCESS_OPTIONS]} defaultValue="trial" />
          <TextField
            name="stripeCustomerId"
            label="Stripe customer (optional)"
            hint="If they already pay you through Stripe, their id there, which starts with cus_"
            autoComplete="off"
          />
          <Submit pendingLabel="Adding...">Add and invite</Submit>
        </Form>
      )}
    </DialogButton>
  );
}
