import { createUserWithEmailAndPassword, signInWithEmailAndPassword, updateProfile } from 'firebase/auth';
import { remember } from '#lib/preferences.ts';
import { inPlainWords } from '#lib/session/auth-errors.ts';
import { firebaseAuth } from '#lib/session/firebase-auth.ts';

export async function signInWithPassword(email: string, password: string): Promise<void> {
  await signInWithEmailAndPassword(await firebaseAuth(), email.trim(), password).catch(inPlainWords);
  remember('signedIn', 'yes');
}

export async function createAccount(name: string, email: string, password: string): Promise<void> {
  const auth = await firebaseAuth();
  // If the last attempt got this far and then lost the connection, the account is already theirs.
  const isRetry = auth.currentUser?.email === email.trim().toLowerCase();
  const { user } = await (isRetry ? signInWithEmailAndPassword : createUserWithEmailAndPassword)(
    auth,
    email.trim(),
    password,
  ).catch(inPlainWords);
  await updateProfile(user, { displayName: name.trim() }).catch(inPlainWords);
  remember('signedIn', 'yes');
}
