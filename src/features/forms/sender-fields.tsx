import type { ReactNode } from 'react';
import { TextField } from '#ui/form/fields.tsx';

export function SenderFields({ children }: { children?: ReactNode }): ReactNode {
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <TextField name="name" label="Name *" autoComplete="name" required />
      <TextField name="email" label="Email *" type="email" autoComplete="email" required />
      {children}
    </div>
  );
}
