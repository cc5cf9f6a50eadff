import type { ReactNode } from 'react';
import { LIMITS } from '#domain/limits.ts';
import { TextField } from '#ui/form/fields.tsx';

export function NameField(): ReactNode {
  return <TextField name="name" label="Full name" autoComplete="name" required />;
}

export function EmailField(): ReactNode {
  return <TextField name="email" label="Email" type="email" autoComplete="username" required />;
}

export function NewPasswordField(): ReactNode {
  const hint = `At least ${LIMITS.memberPassword} characters`;
  return (
    <TextField
      name="password"
      label="Password"
      type="password"
      autoComplete="new-password"
      hint={hint}
      required
    />
  );
}
