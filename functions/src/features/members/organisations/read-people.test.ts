import { expect, test } from 'vitest';
import { readPeople } from './read-people.ts';

test.for([
  ['ada@example.com\r\n\r\nBO@Example.com\u200b', ['', '']],
  ['ada@example.com, bo@example.com and ada@example.com.', ['', '']],
  ['"Lovelace, Ada" <ada@example.com>; Bo O’Neill <bo@example.com>;', ['Ada Lovelace', 'Bo O’Neill']],
  [
    '\ufeffFirst\tLast\tE-mail\tRole\nŁucja\tNguyễn\tada@example.com\tCEO\n山田\t\tbo@example.com\t',
    ['Łucja Nguyễn', '山田'],
  ],
  [
    'Staff, by email\n\nRole,Surname,Manager email,Email,First name,Manager name\n"CEO, UK",Sample,cy@example.com,ada@example.com,Ada,Cy\nbo@example.com',
    ['Ada Sample', ''],
  ],
  ['Here are the emails, thanks\nada@example.com, bo@example.com', ['', '']],
  ['Emails:\nSample, Ada <ada@example.com>, bo@example.com', ['Ada Sample', '']],
  ['email;name\nada@example.com;Ada\n;;\n"bo@example.com","Bo"', ['Ada', 'Bo']],
  ["1. Ada - ada@example.com\n• Bo (mailto:bo@example.com)\n'bo@example.com'", ['Ada', 'Bo']],
])('a pasted list is read: %j', ([text, names]) => {
  expect(readPeople(text)).toEqual({
    people: ['ada@example.com', 'bo@example.com'].map((email, index) => ({ email, name: names[index] })),
    unread: [],
  });
});

test('a line with no address, or a broken one, is named', () => {
  expect(readPeople('ada@example.com\nBo Sample\ncy@example').unread).toEqual([
    { line: 2, text: 'Bo Sample' },
    { line: 3, text: 'cy@example' },
  ]);
});

test('a sheet with two columns that could be the address is refused, and not guessed at', () => {
  expect(() => readPeople('Home email\tOffice email\nada@example.com\tbo@example.com')).toThrow(
    '“Home email” or “Office email”',
  );
});
