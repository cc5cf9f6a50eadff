import { expect, test } from 'vitest';
import { matchColumns } from '#domain/consoles/users/transfer/columns.ts';
import { planImport } from '#domain/consoles/users/transfer/plan-import.ts';
import { LIMITS } from '#domain/limits.ts';
import { readSheet } from './read-sheet.ts';
import { writeSheet } from '#lib/files/write-sheet.ts';

function plan(file) {
  const sheet = readSheet(Buffer.from(file));
  return planImport(sheet, 'leads', matchColumns(sheet.headings, sheet.rows));
}
const people = (file) => plan(file).batches.flatMap((rows) => rows.map(({ values }) => values));

const PLAIN = 'Name,Email\nZoë O’Neil,zoe@example.com\n';

test.for([
  ['Windows-1252', Buffer.from(PLAIN.replace('’', '\x92'), 'latin1')],
  ['UTF-16 with tabs', Buffer.from(`\ufeff${PLAIN.replaceAll(',', '\t')}`, 'utf16le')],
  [
    'a title with commas over semicolons',
    `Leads, 2026, from me@example.com\n\n${PLAIN.replaceAll(',', ';')};\n`,
  ],
  ['a separator hint', `sep=|\r\n${PLAIN.replaceAll(',', '|')}`],
  ['other headings', 'FULL_NAME , E-mail Address\n Zoë O’Neil , "Zoë <ZOE@example.com>"'],
  ['repeated headings', `${PLAIN}Name,Email\n`],
])('a file with %s gives the same person', ([, file]) => {
  expect(people(file)).toEqual([{ name: 'Zoë O’Neil', email: 'zoe@example.com' }]);
});

test('a bare list of addresses loses none to a heading', () => {
  expect(people('a@example.com\nb@example.com')).toHaveLength(2);
});

test.for(
  [
    ['PK\x03\x04\0\0', 'not a CSV file'],
    ['', 'no rows'],
    ['Name,Email\n"Ann,a@example.com\nBo,b@example.com', 'Row 2 has a quotation mark'],
    [`Email\n${'a@example.com\n'.repeat(20_001)}`, '20,001 rows'],
    ['x'.repeat(5_000_001), 'over 5 MB'],
  ].map(([file, cause]) => ({ cause, read: () => plan(file) })),
)('a file is refused with its cause: $cause', ({ cause, read }) => {
  expect(read).toThrow(cause);
});

test('a row whose cells have slipped is refused, and not misread', () => {
  expect(plan('Email,Company,Role\na@example.com,Sample, Inc,CEO').settled).toMatchObject([
    { row: 2, outcome: 'refused' },
  ]);
});

test('every batch fits in a request, however long its cells', () => {
  const long = '心'.repeat(400);
  const rows = Array.from({ length: 300 }, (_, index) => `p${index}@example.com,${long},${long},${long}`);
  const { batches } = plan(['Email,Name,Company,Role', ...rows].join('\n'));
  expect(batches.flat()).toHaveLength(300);
  for (const batch of batches)
    expect(Buffer.byteLength(JSON.stringify(batch))).toBeLessThan(LIMITS.bodyBytes);
});

test('an export keeps formulas as text, and reads back as it was', () => {
  const row = ['a@example.com', '=1+1\n2', '+447700900123', 'Zoë, "Z"'];
  const file = writeSheet([['Email', 'Name', 'Phone', 'Company'], row]);
  expect(file).toMatch(/^\ufeffEmail,Name,Phone,Company\r\na@example.com,"'=1\+1\n2","'\+44/);
  expect(readSheet(Buffer.from(file)).rows[0].cells).toEqual(row);
});
