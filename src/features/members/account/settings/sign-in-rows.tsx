import { unlink } from 'firebase/auth';
import { lazy, type ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import { inPlainWords } from '#lib/session/auth-errors.ts';
import { GOOGLE, linkGoogle } from '#lib/session/google.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { TextField } from '#ui/form/fields.tsx';
import { toast } from '#ui/toasts.tsx';
import type { Settings } from './queries.ts';
import { Row } from './row.tsx';
import { signInChanged, type SignIn } from './use-sign-in.ts';

const ConfirmedForm = lazy(() => import('./confirmed-form.tsx'));
const PasswordForm = lazy(() => import('./password-form.tsx'));

function checkInbox(email: string): void {
  toast('success', 'Check your inbox', `A link has gone to ${email}. Only the newest one works.`);
}

export function EmailRow({ settings: { email, emailVerified } }: { settings: Settings }): ReactNode {
  const resend = (): Promise<void> => api('POST /api/account/verification').then(() => checkInbox(email));
  return (
    <Row title="Email address" note={`${email} is ${emailVerified ? 'confirmed' : 'not confirmed yet'}.`}>
      {!emailVerified && (
        <ActionButton variant="secondary" pendingLabel="Sending..." onPress={resend}>
          Resend link
        </ActionButton>
      )}
      <DialogButton label="Change email">
        {(close) => (
          <ConfirmedForm
            submitLabel="Send confirmation link"
            onConfirmed={async (values) => {
              checkInbox(
                (await api('POST /api/account/email', { body: { email: values.email ?? '' } })).email,
              );
              close();
            }}
          >
            <TextField
              name="email"
              label="New email"
              type="email"
              autoComplete="email"
              hint="Nothing changes until you use the link that we send there."
              required
            />
          </ConfirmedForm>
        )}
      </DialogButton>
    </Row>
  );
}

export function PasswordRow({ signIn: { hasPassword } }: { signIn: SignIn }): ReactNode {
  return (
    <Row
      title="Password"
      note={
        hasPassword ? 'Changing it signs you out on every device.' : 'You have none, and sign in with Google.'
      }
    >
      <DialogButton label={hasPassword ? 'Change password' : 'Set a password'}>
        {() => <PasswordForm />}
      </DialogButton>
    </Row>
  );
}

export function GoogleRow({
  signIn: { auth, user, hasPassword, googleEmail },
}: {
  signIn: SignIn;
}): ReactNode {
  if (googleEmail && !hasPassword)
    return <Row title="Google" note={`Linked to ${googleEmail}. Set a password before you unlink it.`} />;

  async function toggle(): Promise<void> {
    await (googleEmail ? unlink(user, GOOGLE) : linkGoogle(auth, user)).catch(inPlainWords);
    await signInChanged(googleEmail ? 'Google is unlinked' : 'Google is linked');
  }

  return (
    <Row
      title="Google"
      note={googleEmail ? `Linked to ${googleEmail}.` : 'Sign in with your Google account as well.'}
    >
      <ActionButton variant="secondary" pendingLabel="One moment..." onPress={toggle}>
        {googleEmail ? 'Unlink Google' : 'Link Google'}
      </ActionButton>
    </Row>
  );
}
