import type { ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Fold } from '#ui/fold.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { Loaded } from '#ui/states.tsx';
import type { Settings } from './queries.ts';
import { Row } from './row.tsx';
import { SecondFactorRows } from './second-factor-rows.tsx';
import { EmailRow, GoogleRow, PasswordRow } from './sign-in-rows.tsx';
import { signOutSaying, useSignIn } from './use-sign-in.ts';

async function signOutEverywhere(): Promise<void> {
  await api('DELETE /api/account/sessions');
  await signOutSaying('Signed out on every device');
}

export function SecurityCard({ settings }: { settings: Settings }): ReactNode {
  return (
    <Fold title="Security">
      <EmailRow settings={settings} />
      <Loaded query={useSignIn()}>
        {(signIn) => (
          <>
            <PasswordRow signIn={signIn} />
            <GoogleRow signIn={signIn} />
            <SecondFactorRows signIn={signIn} settings={settings} />
          </>
        )}
      </Loaded>
      <Row title="Other devices" note="For a lost phone, or a computer that is not yours.">
        <DialogButton label="Sign out everywhere">
          {() => (
            <Form onSubmit={signOutEverywhere}>
              <p className="text-muted">
                Every device is signed out straight away, including this one. Your calendar feed and
                notifications stop too.
              </p>
              <Submit pendingLabel="Signing out...">Sign out everywhere</Submit>
            </Form>
          )}
        </DialogButton>
      </Row>
    </Fold>
  );
}
