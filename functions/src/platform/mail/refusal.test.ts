import { expect, test } from 'vitest';
import { refusalOf } from './refusal.ts';

test.for([
  ['550 5.1.1 No such user', 'address'],
  ['550-5.1.1 The account does not exist', 'address'],
  ['556 5.1.10 Null MX', 'address'],
  ['550 5.2.1 Mailbox disabled', 'address'],
  ['552 5.2.2 Mailbox full', 'mailbox'],
  ['452 4.2.2 Over quota', 'mailbox'],
  ['450 4.1.1 Try later', 'mailbox'],
  ['553 5.1.8 Bad sender address', 'sender'],
  ['554 5.7.1 Relay access denied', 'sender'],
  ['550 Refused, see 5.1.1 of our terms', 'sender'],
])('%s at RCPT TO is about the %s', ([response, refusal]) => {
  expect(refusalOf({ command: 'RCPT TO', response })).toBe(refusal);
});

test('a failure at any other step says nothing of the recipient', () => {
  expect(refusalOf({ command: 'MAIL FROM', response: '550 5.1.0 Sender refused' })).toBe('outage');
  expect(refusalOf(new Error('ECONNREFUSED'))).toBe('outage');
});
