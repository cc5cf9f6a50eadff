/**
 * `address`: this address will never take mail. `mailbox`: it does not for now. `sender`: the server refuses us,
 * and may refuse everybody. `outage`: it failed before or after naming the recipient, so it would for anybody.
 */
export type Refusal = 'address' | 'mailbox' | 'sender' | 'outage';

/** RFC 3463. In 5.1, only 7 and 8 are about the sender's address. */
const DEAD_ADDRESS = /^5\d\d[ -]#?5\.(?:1\.(?![78]\b)\d+|2\.1)\b/;
const FULL_MAILBOX = /^5\d\d[ -]#?5\.2\./;

/** What a failure to send says about the recipient. */
export function refusalOf(error: unknown): Refusal {
  const { command, response = '' } = error as { command?: string; response?: string };
  if (command !== 'RCPT TO') return 'outage';
  if (DEAD_ADDRESS.test(response)) return 'address';
  return response.startsWith('4') || FULL_MAILBOX.test(response) ? 'mailbox' : 'sender';
}
