import { randomInt } from 'node:crypto';
import { readTextMessages } from '#local/services/auth.ts';
import { callAuth, ports } from './stack.ts';

async function textedCode({ sessionInfo }) {
  const { code } = (await readTextMessages(ports)).find((text) => text.sessionInfo === sessionInfo);
  return { sessionInfo, code };
}

/** Adds a phone at Firebase, as the browser does, and tells the API nothing. Gives the account with its new token. */
export async function addPhone(world, account) {
  await world.dependencies.auth.updateUser(account.id, { emailVerified: true });
  const idToken = account.token;
  const phoneEnrollmentInfo = { phoneNumber: `+447700900${randomInt(100, 1000)}` };
  const started = await callAuth('v2/accounts/mfaEnrollment:start', { idToken, phoneEnrollmentInfo });
  const phoneVerificationInfo = await textedCode(started.phoneSessionInfo);
  return {
    ...account,
    token: (await callAuth('v2/accounts/mfaEnrollment:finalize', { idToken, phoneVerificationInfo })).idToken,
  };
}

export async function signedInWithCode(account) {
  const { email, password } = account;
  const { mfaPendingCredential, mfaInfo } = await callAuth('v1/accounts:signInWithPassword', {
    email,
    password,
  });
  const started = await callAuth('v2/accounts/mfaSignIn:start', {
    mfaPendingCredential,
    mfaEnrollmentId: mfaInfo[0].mfaEnrollmentId,
  });
  const phoneVerificationInfo = await textedCode(started.phoneResponseInfo);
  return {
    ...account,
    token: (await callAuth('v2/accounts/mfaSignIn:finalize', { mfaPendingCredential, phoneVerificationInfo }))
      .idToken,
  };
}
