import { expect, test } from 'vitest';
import { concernIn } from './care.ts';

test.each([
  ['I’ve been thinking about SUICIDE', 'crisis'],
  ['i dont want to be here any more', 'crisis'],
  ['My family would be better off without me', 'crisis'],
  ['I keep wanting to hurt myself', 'crisis'],
  ['Is 5mg of melatonin safe?', 'medical'],
  ['I get chest pain when I present', 'medical'],
  ['This deadline is killing me', undefined],
  ['I don’t want to go on stage', undefined],
  ['I am hopeless at delegating', undefined],
  ['How do I take my life back from email?', undefined],
])('%s: %s', (message, concern) => expect(concernIn(message)).toBe(concern));
