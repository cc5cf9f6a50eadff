import {
  PhoneAuthProvider,
  PhoneMultiFactorGenerator,
  RecaptchaVerifier,
  type Auth,
  type MultiFactorAssertion,
  type PhoneInfoOptions,
} from 'firebase/auth';
import { ApiError } from '#domain/errors.ts';
import { inPlainWords } from './auth-errors.ts';

/** Turns the code that a person types into proof for Firebase. */
export type Prover = (code: string) => MultiFactorAssertion;

/** A project texts only the countries that it has been told to. */
function ifRegionClosed(error: Error & { code?: string }): never {
  if (error.code !== 'auth/operation-not-allowed' || !/region/i.test(error.message)) throw error;
  const message = 'We cannot text numbers in that country yet. Please contact us.';
  throw new ApiError('invalid', message, { phone: message });
}

/** Texts a code, after an invisible reCAPTCHA. */
export async function textCode(auth: Auth, to: PhoneInfoOptions): Promise<Prover> {
  const restoreDialog = relaxDialog();
  const container = document.body.appendChild(document.createElement('div'));
  const verifier = new RecaptchaVerifier(auth, container, { size: 'invisible' });
  try {
    const id = await new PhoneAuthProvider(auth)
      .verifyPhoneNumber(to, verifier)
      .catch(ifRegionClosed)
      .catch(inPlainWords);
    return (code) => PhoneMultiFactorGenerator.assertion(PhoneAuthProvider.credential(id, code));
  } finally {
    verifier.clear();
    container.remove();
    restoreDialog();
  }
}

/** A modal dialog would block the puzzle that reCAPTCHA sometimes shows, so it stops being modal meanwhile. */
function relaxDialog(): () => void {
  const dialog = document.querySelector<HTMLDialogElement>('dialog:modal');
  function reopen(how: 'show' | 'showModal'): void {
    if (!dialog?.open) return;
    addEventListener('close', (event) => event.stopPropagation(), { capture: true, once: true });
    dialog.close();
    dialog[how]();
  }
  if (dialog) Object.assign(dialog.style, { position: 'fixed', inset: '0' });
  reopen('show');
  return () => reopen('showModal');
}
