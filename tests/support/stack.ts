import { randomUUID } from 'node:crypto';
import { portsFrom, urlOf } from '#local/stack/ports.ts';

/** The stack that `npm test` started for this stage. */
export const ports = portsFrom(Number(process.env.TEST_PORT));

export const PASSWORD = 'a-test-password';

export function uniqueEmail(prefix = 'person') {
  return `${prefix}-${randomUUID().slice(0, 8)}@example.com`;
}

/** A real account in the Auth emulator, signed in. */
export async function newAccount(name = 'Test Person', email = uniqueEmail()) {
  const { localId, idToken } = await askAuth('signUp', { email, password: PASSWORD, displayName: name });
  return { id: localId, name, email, password: PASSWORD, token: idToken };
}

/** Signs in afresh at the Auth emulator. The token is undefined if it refuses. */
export async function signedInAgain(account) {
  const { idToken } = await askAuth('signInWithPassword', {
    email: account.email,
    password: account.password,
  });
  return { ...account, token: idToken };
}

function askAuth(action, body) {
  return callAuth(`v1/accounts:${action}`, { ...body, returnSecureToken: true });
}

export async function callAuth(path, body) {
  const response = await fetch(`${urlOf(ports.auth)}/identitytoolkit.googleapis.com/${path}?key=local`, {
    method: 'POST',
    // On a busy machine, the emulator can close a kept connection just as it is used again.
    headers: { 'Content-Type': 'application/json', Connection: 'close' },
    body: JSON.stringify(body),
  });
  return response.json();
}
