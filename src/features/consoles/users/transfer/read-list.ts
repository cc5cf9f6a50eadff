import { unzipSync } from 'fflate';
import type { Sheet } from '#domain/consoles/users/transfer/columns.ts';
import { ApiError } from '#domain/errors.ts';
import { readSheet, refuse, requireFewEnough, requireSmallEnough } from './read-sheet.ts';

export interface List extends Sheet {
  /** The service that made it, where that shows. */
  from: string;
  /** Other files in its zip. */
  unread: string[];
}

/** Mailchimp exports one file for each status, which begins its name. */
const MAILCHIMP = /^([a-z-]+)_(?:members|segment|email_audience)_export/i;
/** Substack's zip also lists posts, and who was sent each. */
const SUBSTACK = /^email_list\b/i;

const LARGEST_ZIP = 200_000_000;

const nameIn = (path: string): string => path.replace(/.*[/\\]/, '');

function unzip(bytes: Uint8Array): { files: [string, Uint8Array][]; unread: string[] } {
  const sizes = new Map<string, number>();
  try {
    unzipSync(bytes, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
    const all = [...sizes.keys()].filter((path) => /^[^.].*\.csv$/i.test(nameIn(path)));
    const known = all.filter((path) => [MAILCHIMP, SUBSTACK].some((kind) => kind.test(nameIn(path))));
    // In any other zip, a second file might be of those who unsubscribed, or who merely clicked.
    if (known.length === 0 && all.length > 1)
      refuse('This zip holds several CSV files. Unzip it, and choose one.');
    const wanted = known.length > 0 ? known : all;
    if (wanted.length === 0)
      refuse(
        'This is not a CSV file, or a zip of one. In a spreadsheet, choose Save As or Download, and then CSV.',
      );
    requireSmallEnough(wanted.reduce((sum, path) => sum + (sizes.get(path) ?? 0), 0));
    const files = Object.entries(unzipSync(bytes, { filter: ({ name }) => wanted.includes(name) }));
    return { files, unread: all.filter((path) => !wanted.includes(path)).map(nameIn) };
  } catch (error) {
    if (error instanceof ApiError) throw error;
    refuse('This zip is damaged, or has a password. Download it again.');
  }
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
export function readList(name: string, bytes: Uint8Array): List {
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;
  const { files, unread } = isZip ? unzip(bytes) : { files: [[name, bytes] as const], unread: [] };
  const sheets = files.map(([path, file]) => {
    const [name, status] = [nameIn(path), MAILCHIMP.exec(nameIn(path))?.[1]];
    const { headings, rows } = isZip ? readNamed(name, file) : readSheet(file);
    return { name, headings, rows: rows.map((row) => ({ ...row, status })) };
  });
  const [first, second] = sheets;
  const sheet = first && !second ? first : joinSheets(sheets);
  if (sheet.rows.length === 0) refuse('This file has no rows of people.');
  const from = sheet.headings.includes('MEMBER_RATING')
    ? 'Mailchimp'
    : SUBSTACK.test(first?.name ?? '')
      ? 'Substack'
      : '';
  return { headings: sheet.headings, rows: sheet.rows, from, unread };
}

export async function openList(file: File): Promise<List> {
  // A zip's own size says little, since Substack's also holds every post.
  if (!/\.zip$/i.test(file.name)) requireSmallEnough(file.size);
  else if (file.size > LARGEST_ZIP)
    refuse('This zip is over 200 MB. Unzip it, and choose the list of people.');
  return readList(file.name, new Uint8Array(await file.arrayBuffer()));
}
