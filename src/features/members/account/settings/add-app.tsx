import { multiFactor, TotpMultiFactorGenerator, type TotpSecret } from 'firebase/auth';
import { useState, type ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { inPlainWords } from '#lib/session/auth-errors.ts';
import { CodeForm } from '../code-form.tsx';
import ConfirmedForm from './confirmed-form.tsx';
import type { AddFactorProps } from './use-sign-in.ts';

export default function AddApp({ signIn: { user }, brand, onAdded }: AddFactorProps): ReactNode {
  const [secret, setSecret] = useState<TotpSecret>();

  async function start(): Promise<void> {
    const session = await multiFactor(user).getSession();
    setSecret(await TotpMultiFactorGenerator.generateSecret(session).catch(inPlainWords));
  }

  if (!secret) {
    return (
      <ConfirmedForm submitLabel="Continue" onConfirmed={start}>
        <p className="text-muted">
          You will need an authenticator app on your phone, or a password manager that makes codes.
        </p>
      </ConfirmedForm>
    );
  }
  const qrCode = renderSVG(encodeURI(secret.generateQrCodeUrl(user.email ?? undefined, brand)), {
    border: 4,
  });
  const enrol = (code: string): Promise<void> =>
    multiFactor(user)
      .enroll(TotpMultiFactorGenerator.assertionForEnrollment(secret, code), 'Authenticator app')
      .then(onAdded, inPlainWords);
  return (
    <CodeForm onCode={enrol}>
      <img
        src={`data:image/svg+xml,${encodeURIComponent(qrCode)}`}
        alt="QR code for your authenticator app"
        className="mx-auto size-52"
      />
      <p className="text-muted">
        Scan this with the app, or type in the key{' '}
        <code className="wrap-anywhere text-ink">{secret.secretKey}</code>.
      </p>
    </CodeForm>
  );
}
