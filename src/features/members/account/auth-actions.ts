import { LIMITS } from '#domain/limits.ts';
import { intervalAskedFor } from '#domain/members/billing/intervals.ts';
import { returnPath } from '#domain/site/paths.ts';
import { cleanAddress } from '#domain/text/address.ts';
import { enter, leaveFor } from '#lib/api/api.ts';
import { linkTag } from '#lib/link-tags.ts';
import { onboardingDraft } from '#lib/onboarding-draft.ts';
import { partnerTag } from '#lib/partner-tag.ts';
import { visitorFields } from '#lib/visitor-fields.ts';
import { refuseFields, type FormValues } from '#ui/form/form.tsx';
import { toastOnNextPage } from '#ui/toasts.tsx';
import { passwordProblems } from './auth-fields.tsx';
import { createAccount, signInWithGoogle, signInWithPassword } from './credentials.ts';

/** Goes where the person was heading when they were asked to sign in, or else to `home`. */
export function carryOn(home: string): Promise<never> {
  return leaveFor(returnPath(new URLSearchParams(location.search).get('next')) ?? home);
}

export async function checkCredentials({ email = '', password = '' }: FormValues): Promise<void> {
  refuseFields({
    email: !email.trim() && 'Email is required',
    password: !password && 'Password is required',
  });
  await signInWithPassword(email, password);
}

/** Gives the person's home. */
export async function signIn(values: FormValues): Promise<string> {
  await checkCredentials(values);
  return (await enter({ code: linkTag('code') })).home;
}

/** Signs in or signs up, whichever the Google account needs. */
export async function continueWithGoogle(plan?: string): Promise<never> {
  await signInWithGoogle();
  return carryOn((await enterOn(plan)).home);
}

function enterOn(plan?: string, details?: { name: string; phone?: string }): ReturnType<typeof enter> {
  const interval = intervalAskedFor(new URLSearchParams(location.search));
  const link = { source: visitorFields().origin.source, partnerTag: partnerTag(), code: linkTag('code') };
  return enter({ ...details, plan, interval, ...link });
}

export async function signUp({
  name = '',
  email = '',
  password = '',
  confirmPassword,
  phone,
  plan,
}: FormValues): Promise<never> {
  // Checked here as well as by the API, because the Auth account is made before the API is called.
  refuseFields({
    name: name.trim()
      ? name.length > LIMITS.name && `Full name can be at most ${LIMITS.name} characters`
      : 'Full name is required',
    email: !email.trim() && 'Email is required',
    phone: (phone?.length ?? 0) > LIMITS.phone && `Phone can be at most ${LIMITS.phone} characters`,
    ...passwordProblems(password, confirmPassword),
  });
  await createAccount(name, email, password);
  // Onboarding answers under the same first name are theirs, even if they have corrected the address since.
  const draft = onboardingDraft.get();
  if (
    draft &&
    name
      .trim()
      .toLowerCase()
      .startsWith(draft.answers.firstName?.trim().toLowerCase() ?? '')
  )
    onboardingDraft.set({ ...draft, answers: { ...draft.answers, email: cleanAddress(email) } });
  const { home } = await enterOn(plan, { name, phone });
  toastOnNextPage(
    'success',
    'Account created successfully!',
    'Please check your email to verify your account.',
  );
  return carryOn(home);
}
