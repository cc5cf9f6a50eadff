import { randomUUID } from 'node:crypto';
import { portsFrom, urlOf } from '#local/stack/ports.ts';

/** The stack that `npm test` started for this stage. */
export const ports = portsFrom(Number(process.env.TEST_PORT));

export const PASSWORD = 'a-test-password';

export function uniqueEmail(prefix = 'person') {
  return `${prefix}-${randomUUID().slice(0, 8)}@example.com`;
}

/** A real account in the Auth emulator, signed in. */
export async function newAccount(name = 'Test Person') {
  const email = uniqueEmail();
  const response = await fetch(
    `${urlOf(ports.auth)}/identitytoolkit.googleapis.com/v1/accounts:signUp?key=local`,
    {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ email, password: PASSWORD, displayName: name, returnSecureToken: true }),
    },
  );
  const { localId, idToken } = await response.json();
  return { id: localId, name, email, password: PASSWORD, token: idToken };
}
