import type { ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import type { FormValues } from '#ui/form/form.tsx';
import { NewPasswordFields, readNewPassword } from '../auth-fields.tsx';
import ConfirmedForm from './confirmed-form.tsx';
import { signOutSaying } from './use-sign-in.ts';

async function changePassword(values: FormValues): Promise<void> {
  await api('PUT /api/account/password', { body: { password: readNewPassword(values) } });
  await signOutSaying('Password changed successfully!', 'Sign in with the new one.');
}

export default function PasswordForm(): ReactNode {
  return (
    <ConfirmedForm submitLabel="Save new password" check={readNewPassword} onConfirmed={changePassword}>
      <NewPasswordFields />
    </ConfirmedForm>
  );
}
