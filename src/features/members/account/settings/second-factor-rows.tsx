import { multiFactor, type MultiFactorInfo, type PhoneMultiFactorInfo } from 'firebase/auth';
import { lazy, type ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import { inPlainWords } from '#lib/session/auth-errors.ts';
import { DialogButton } from '#ui/dialog-button.tsx';
import type { Settings } from './queries.ts';
import { Row } from './row.tsx';
import { signInChanged, type SignIn } from './use-sign-in.ts';

const ConfirmedForm = lazy(() => import('./confirmed-form.tsx'));

const KINDS = [
  {
    kind: 'phone',
    factorId: 'phone',
    title: 'Code by text message',
    noun: 'phone',
    Add: lazy(() => import('./add-phone.tsx')),
  },
  {
    kind: 'app',
    factorId: 'totp',
    title: 'Authenticator app',
    noun: 'app',
    Add: lazy(() => import('./add-app.tsx')),
  },
] as const;

function standing(factor: MultiFactorInfo | undefined, emailVerified: boolean): string {
  if (!factor)
    return `A second step when you sign in. Adding it signs out your other devices.${emailVerified ? '' : ' Confirm your email address first.'}`;
  return factor.factorId === 'phone'
    ? `On, to the number ending ${(factor as PhoneMultiFactorInfo).phoneNumber.slice(-4)}.`
    : 'On.';
}

export function SecondFactorRows({ signIn, settings }: { signIn: SignIn; settings: Settings }): ReactNode {
  return KINDS.map(({ kind, factorId, title, noun, Add }) => {
    const factor = signIn.factors.find((one) => one.factorId === factorId);
    if (!factor && !settings.secondFactors.includes(kind)) return null;

    async function finish(news: string, close: () => void): Promise<void> {
      await api('POST /api/account/second-factors');
      close();
      await signInChanged(`${title} is ${news}`);
    }

    return (
      <Row key={kind} title={title} note={standing(factor, settings.emailVerified)}>
        {(factor ?? settings.emailVerified) && (
          <DialogButton label={`${factor ? 'Remove' : 'Add'} ${noun}`} title={title}>
            {(close) =>
              factor ? (
                <ConfirmedForm
                  submitLabel="Turn off"
                  onConfirmed={() =>
                    multiFactor(signIn.user)
                      .unenroll(factor)
                      .then(() => finish('off', close), inPlainWords)
                  }
                >
                  <p className="text-muted">You will no longer be asked for this code when you sign in.</p>
                </ConfirmedForm>
              ) : (
                <Add signIn={signIn} brand={settings.brand} onAdded={() => finish('on', close)} />
              )
            }
          </DialogButton>
        )}
      </Row>
    );
  });
}
