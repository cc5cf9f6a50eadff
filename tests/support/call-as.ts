import { expect } from './browser.ts';
import { signedInAgain } from './stack.ts';

/** A request that must succeed, made beside the page. */
export async function callAs(request, account, method, path, data) {
  const headers = { Authorization: `Bearer ${(await signedInAgain(account)).token}` };
  const reply = await request.fetch(`/api/${path}`, { method, headers, data });
  await expect(reply).toBeOK();
  return reply.json();
}
