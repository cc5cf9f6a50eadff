import { expect, test } from 'vitest';
import { matchColumns } from '#domain/consoles/users/transfer/columns.ts';
import { planImport } from '#domain/consoles/users/transfer/plan-import.ts';
import { LIMITS } from '#domain/limits.ts';
import { zipFile } from '../../../../../tests/support/zip-file.ts';
import { readList } from './read-list.ts';
import { readSheet } from './read-sheet.ts';
import { writeSheet } from '#lib/files/write-sheet.ts';

async function plan(file, name = 'list.csv') {
  const sheet = await readList(new File([await file], name));
  return planImport(sheet, { kind: 'leads', matching: matchColumns(sheet.headings, sheet.rows) });
}
/** A line of `address state day tags` for each person. */
const mailings = async (...file) =>
  (await plan(...file)).batches
    .flat()
    .map(({ values, consent, tags }) =>
      [values.email[0], consent.state, consent.on, ...tags].filter(Boolean).join(' | '),
    );
const people = async (file) => (await plan(file)).batches.flatMap((rows) => rows.map(({ values }) => values));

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
])('a file with %s gives the same person', async ([, file]) => {
  expect(await people(file)).toEqual([{ name: 'Zoë O’Neil', email: 'zoe@example.com' }]);
});

test('a bare list of addresses loses none to a heading', async () => {
  expect(await people('a@example.com\nb@example.com')).toHaveLength(2);
});

test.for(
  [
    ['PK\x03\x04\0\0', 'not a whole zip'],
    ['\x01\0\x02', 'not a CSV file'],
    [zipFile({ 'xl/workbook.xml': '<a/>' }), 'not a CSV file'],
    [zipFile({ 'people.csv': PLAIN, 'gone.csv': PLAIN }), 'several CSV files'],
    [zipFile({ 'people.csv': 'Email\n"a@example.com' }), 'people.csv: Row 2'],
    ['', 'no rows'],
    ['<?xml version="1.0"?>\n<a>b@example.com</a>', 'not a CSV file'],
    ['Name,Email\n"Ann,a@example.com\nBo,b@example.com', 'Row 2 has a quotation mark'],
    [`Email\n${'a@example.com\n'.repeat(100_001)}`, '100,001 rows'],
    ['x'.repeat(20_000_001), 'over 20 MB'],
  ].map(([file, cause]) => ({ cause, read: () => plan(file) })),
)('a file is refused with its cause: $cause', async ({ cause, read }) => {
  await expect(read()).rejects.toThrow(cause);
});

test('a row whose cells have slipped is refused, and not misread', async () => {
  expect((await plan('Email,Company,Role\na@example.com,Sample, Inc,CEO')).settled).toMatchObject([
    { row: 2, outcome: 'refused' },
  ]);
});

test('every batch fits in a request, however long its cells', async () => {
  const long = '心'.repeat(400);
  const rows = Array.from({ length: 300 }, (_, index) => `p${index}@example.com,${long},${long},${long}`);
  const { batches } = await plan(['Email,Name,Company,Role', ...rows].join('\n'));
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

test('Mailchimp’s zip gives tags, the day of consent, and who has left, and leaving wins', async () => {
  const file = zipFile({
    'export/subscribed_email_audience_export_1a.csv': `Email Address,OPTIN_TIME,CONFIRM_TIME,TAGS
a@example.com,2020-01-01 09:00:00,2020-01-02 09:00:00,"""Client"",""Talk, """"May"""""""
b@example.com,,2021-01-02 09:00:00,"""Client"""`,
    'export/unsubscribed_email_audience_export_1a.csv': `Email Address,UNSUB_TIME,TAGS\nB@example.com,2022-05-06 10:00:00,"""Left"""\nc@example.com,,`,
    'export/cleaned_email_audience_export_1a.csv': 'Email Address,CLEAN_TIME\nd@example.com,2023-01-01',
    'export/nonsubscribed_email_audience_export_1a.csv': 'Email Address\ne@example.com',
    'export/archived_email_audience_export_1a.csv': 'Email Address,TAGS\n',
    'export/clicks.csv': 'Email\nf@example.com',
    '__MACOSX/export/._subscribed_email_audience_export_1a.csv': '\0',
  });
  expect(await mailings(file)).toEqual([
    'a | subscribed | 2020-01-02 | Client | Talk, "May"',
    'b | unsubscribed | 2022-05-06 | Client | Left',
    'c | unsubscribed',
    'd | bounced | 2023-01-01',
    'e | none',
  ]);
  expect((await readList(await file)).unread).toEqual(['clicks.csv']);
  expect((await plan(file)).settled[0].note).toBe(
    'The same address as row 3 of subscribed_email_audience_export_1a.csv',
  );
});

test.for([
  [
    'Kit',
    'email,created_at,status,tags\na@example.com,2026-07-22 14:31:55 UTC,active,"One, Two"',
    'subscribed | 2026-07-22 | One | Two',
  ],
  ['Kit’s leavers', 'email,status\na@example.com,Cancelled', 'unsubscribed'],
  [
    'a renamed file of Mailchimp’s',
    'Email Address,UNSUB_TIME\na@example.com,1 May 2024',
    'unsubscribed | 2024-05-01',
  ],
  ['a column of ticks', 'Email,Unsubscribed\na@example.com,✓', 'unsubscribed'],
  [
    'a column of dashes',
    'Email,Unsubscribed,Bounced,Tags\na@example.com,-,N/A,x; X ;y',
    'subscribed | x | y',
  ],
  ['a status that is not known', 'Email,Status\na@example.com,Prospect', 'none'],
  [
    'a status under any heading',
    'Email,Status,Hears from us\na@example.com,Active,Opted out',
    'unsubscribed',
  ],
  ['an empty status', 'Email,Opted in\na@example.com,', 'none'],
  ['two statuses', 'Email,Status,Email Marketing\na@example.com,active,opted out', 'unsubscribed'],
])('%s says how a person stands', async ([, file, standing]) => {
  expect(await mailings(file, 'cleaned list.csv')).toEqual([`a | ${standing}`]);
});

test('in any order of rows, somebody who has left in one of them is never subscribed', async () => {
  const words = ['subscribed', 'yes', 'no', '', 'unsubscribed', 'cleaned'];
  for (const rows of words.flatMap((a) => words.flatMap((b) => words.map((c) => [a, b, c])))) {
    const [standing] = await mailings(
      `Email,Status\n${rows.map((word) => `a@example.com,${word}`).join('\n')}`,
    );
    const left = rows.includes('unsubscribed') ? 'unsubscribed' : rows.includes('cleaned') && 'bounced';
    if (left) expect(standing).toBe(`a | ${left}`);
  }
});
