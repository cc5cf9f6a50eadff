import { expect, test } from 'vitest';
import { concernIn } from './care.ts';
import { namesAPrice, withoutIdentity } from './outgoing.ts';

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

test('a surname and an address are taken out, and ordinary words are left', () => {
  expect(withoutIdentity('Zoë Price-Ångström (z@x.co.uk) set a price', 'Dr Zoë Price-Ångström')).toBe(
    'Zoë [surname]-[surname] ([email]) set a price',
  );
});

test.each([
  ['zoe price', 'Ask Zoe Price, PRICE or price', 'Ask Zoe [surname], [surname] or [surname]'],
  ['Zoë Price', 'i am zoe price, or dr price. my price', 'i am zoe [surname], or dr [surname]. my price'],
  ['ana garcía de la cruz', 'Garcia of la Cruz', '[surname] of la [surname]'],
  ['cher', 'Cher here', 'Cher here'],
])('the surname of “%s” is taken out in any case', (name, text, sent) => {
  expect(withoutIdentity(text, name)).toBe(sent);
});

test('a price is known however it is written', () => {
  for (const text of ['£9', 'nine pounds', '20% off', 'just 49 a month', 'It costs only 49'])
    expect(namesAPrice(text), text).toBe(true);
  expect(namesAPrice('The first 7 days are free.')).toBe(false);
});
