import type { ReactNode } from 'react';
import { TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { Loaded } from '#ui/states.tsx';
import { confirmIdentity } from '../credentials.ts';
import { useSignIn } from './use-sign-in.ts';

interface Props {
  submitLabel: string;
  /** Refuses bad input, before the member goes to the trouble of signing in again. */
  check?: (values: FormValues) => unknown;
  onConfirmed: (values: FormValues) => Promise<unknown>;
  children: ReactNode;
}

/** A form for a change that needs a fresh sign-in. */
export default function ConfirmedForm({ submitLabel, check, onConfirmed, children }: Props): ReactNode {
  return (
    <Loaded query={useSignIn()}>
      {({ user, hasPassword }) => (
        <Form
          onSubmit={async (values) => {
            check?.(values);
            await confirmIdentity(user, values.currentPassword);
            await onConfirmed(values);
          }}
        >
          {children}
          {hasPassword ? (
            <TextField
              name="currentPassword"
              label="Current password"
              type="password"
              autoComplete="current-password"
              required
            />
          ) : (
            <p className="text-sm text-muted">Google will ask you to confirm that it is you.</p>
          )}
          <Submit pendingLabel="One moment...">{submitLabel}</Submit>
        </Form>
      )}
    </Loaded>
  );
}
