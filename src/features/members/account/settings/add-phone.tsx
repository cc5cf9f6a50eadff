import { multiFactor } from 'firebase/auth';
import { useState, type ReactNode } from 'react';
import { CALLING_CODE } from '#business';
import { internationalNumber } from '#domain/members/account/phone-number.ts';
import { inPlainWords } from '#lib/session/auth-errors.ts';
import { textCode, type Prover } from '#lib/session/second-factor.ts';
import { TextField } from '#ui/form/fields.tsx';
import { refuseFields, type FormValues } from '#ui/form/form.tsx';
import { CodeForm } from '../code-form.tsx';
import ConfirmedForm from './confirmed-form.tsx';
import type { AddFactorProps } from './use-sign-in.ts';

function readNumber({ phone = '' }: FormValues): string {
  const number = internationalNumber(phone) ?? '';
  refuseFields({
    phone: !number && 'Enter a mobile number, such as one that starts with + and your country code',
  });
  return number;
}

export default function AddPhone({ signIn: { auth, user }, onAdded }: AddFactorProps): ReactNode {
  const [sent, setSent] = useState<{ phoneNumber: string; prove: Prover }>();

  async function send(values: FormValues): Promise<void> {
    const phoneNumber = readNumber(values);
    const session = await multiFactor(user).getSession();
    setSent({ phoneNumber, prove: await textCode(auth, { phoneNumber, session }) });
  }

  return sent ? (
    <CodeForm
      onCode={(code) => multiFactor(user).enroll(sent.prove(code), 'Phone').then(onAdded, inPlainWords)}
    >
      <p className="text-muted">We have texted a code to {sent.phoneNumber}.</p>
    </CodeForm>
  ) : (
    <ConfirmedForm submitLabel="Text me a code" check={readNumber} onConfirmed={send}>
      <TextField
        name="phone"
        label="Mobile number"
        type="tel"
        autoComplete="tel"
        hint={
          CALLING_CODE
            ? `Start with your country code, unless it is +${CALLING_CODE}.`
            : 'Start with your country code.'
        }
        required
      />
    </ConfirmedForm>
  );
}
