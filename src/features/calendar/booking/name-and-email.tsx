import type { ReactNode } from 'react';
import { TextField } from '#ui/form/fields.tsx';
import { prefillFromAccount } from './prefill-from-account.ts';

export function NameAndEmail(): ReactNode {
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <TextField name="name" label="Full name" autoComplete="name" required ref={prefillFromAccount} />
      <TextField
        name="email"
        label="Email"
        type="email"
        autoComplete="email"
        required
        ref={prefillFromAccount}
      />
    </div>
  );
}
