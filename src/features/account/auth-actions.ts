import { isSelfServe, readPlanId } from '#domain/billing/plan-ids.ts';
import { LIMITS } from '#domain/limits.ts';
import { returnPath } from '#domain/site/paths.ts';
import { enter, leaveFor } from '#lib/api/api.ts';
import { refuseFields, type FormValues } from '#ui/form/form.tsx';
import { createAccount, signInWithPassword } from './credentials.ts';

export const PASSWORDS_DIFFER = 'Passwords do not match';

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

export async function signIn(values: FormValues): Promise<never> {
  await checkCredentials(values);
  return carryOn((await enter()).home);
}

export async function signUp({
  name = '',
  email = '',
  password = '',
  confirmPassword,
  phone,
  plan = '',
}: FormValues): Promise<never> {
  // Checked here as well as by the API, because the Auth account is made before the API is called.
  refuseFields({
    name: name.trim()
      ? name.length > LIMITS.name && `Full name can be at most ${LIMITS.name} characters`
      : 'Full name is required',
    email: !email.trim() && 'Email is required',
    phone: (phone?.length ?? 0) > LIMITS.phone && `Phone can be at most ${LIMITS.phone} characters`,
    password:
      password.length < LIMITS.memberPassword &&
      `Password must be at least ${LIMITS.memberPassword} characters`,
    confirmPassword: confirmPassword !== undefined && confirmPassword !== password && PASSWORDS_DIFFER,
  });
  await createAccount(name, email, password);
  const planId = readPlanId(plan);
  return carryOn((await enter({ name, phone, plan: isSelfServe(planId) ? planId : undefined })).home);
}
