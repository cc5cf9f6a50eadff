import type { Sheet } from '#domain/consoles/users/transfer/columns.ts';
import { openZip, type Zipped } from '#lib/files/zip.ts';
import { readSheet, refuse, requireFewEnough, requireSmallEnough } from './read-sheet.ts';

export interface List extends Sheet {
  /** The service that made it, where that shows. */
  from: string;
  /** Other files in its zip. */
  unread: string[];
  /** Its name suggests that everybody in it has unsubscribed. */
  seemsLeavers: boolean;
}

/** Mailchimp exports one file for each status, which begins its name. */
const MAILCHIMP = /^([a-z-]+)_(?:members|segment|email_audience)_export/i;
/** Substack's zip also lists posts, and who was sent each. */
const SUBSTACK = /^email_list\b/i;

const LEAVERS = /unsub|opt(ed)?.?out|cancel|suppress|complain/i;

const nameIn = (path: string): string => path.replace(/.*[/\\]/, '');

function chooseAmong(zipped: Zipped[]): { files: Zipped[]; unread: string[] } {
  const all = zipped.filter(({ path }) => /\.csv$/i.test(path));
  const known = all.filter(({ path }) => [MAILCHIMP, SUBSTACK].some((kind) => kind.test(nameIn(path))));
  // In any other zip, a second file might be of those who unsubscribed, or who merely clicked.
  if (known.length === 0 && all.length > 1)
    refuse('This zip holds several CSV files. Unzip it, and choose one.');
  if (all.length === 0)
    refuse(
      'This is not a CSV file, or a zip of one. In a spreadsheet, choose Save As or Download, and then CSV.',
    );
  const files = known.length > 0 ? known : all;
  return { files, unread: all.filter((one) => !files.includes(one)).map(({ path }) => nameIn(path)) };
}

function readNamed(name: string, bytes: Uint8Array): Sheet {
  try {
    return readSheet(bytes);
  } catch (error) {
    refuse(`${name}: ${(error as Error).message}`);
  }
}

/** Columns with the same heading become one. */
function joinSheets(sheets: (Sheet & { name: string })[]): Sheet {
  const headings = [...new Set(sheets.flatMap((sheet) => sheet.headings))];
  const rows = sheets.flatMap(({ name, rows, headings: own }) => {
    const positions = headings.map((heading) => own.indexOf(heading));
    return rows.map(({ row, cells, status }) => ({
      cells: [...positions.map((at) => cells[at] ?? ''), ...cells.slice(own.length)],
      place: `Row ${row} of ${name}`,
      status,
    }));
  });
  requireFewEnough(rows.length);
  return { headings, rows: rows.map((row, index) => ({ ...row, row: index + 1 })) };
}

/** A CSV file, or the zip that Mailchimp or Substack exports. */
export async function readList(file: File): Promise<List> {
  const isZip = (await file.slice(0, 4).text()) === 'PK\x03\x04';
  const alone = { path: file.name, size: file.size, blob: () => Promise.resolve(file) };
  const { files, unread } = isZip ? chooseAmong(await openZip(file)) : { files: [alone], unread: [] };
  requireSmallEnough(files.reduce((sum, { size }) => sum + size, 0));
  const sheets = await Promise.all(
    files.map(async ({ path, blob }) => {
      const [name, bytes] = [nameIn(path), new Uint8Array(await (await blob()).arrayBuffer())];
      const { headings, rows } = isZip ? readNamed(name, bytes) : readSheet(bytes);
      const status = MAILCHIMP.exec(name)?.[1];
      return { name, headings, rows: rows.map((row) => ({ ...row, status })) };
    }),
  );
  const [first, second] = sheets;
  const sheet = first && !second ? first : joinSheets(sheets);
  if (sheet.rows.length === 0) refuse('This file has no rows of people.');
  const from = sheet.headings.includes('MEMBER_RATING')
    ? 'Mailchimp'
    : SUBSTACK.test(first?.name ?? '')
      ? 'Substack'
      : '';
  return {
    headings: sheet.headings,
    rows: sheet.rows,
    from,
    unread,
    seemsLeavers: !second && LEAVERS.test(first?.name ?? ''),
  };
}
