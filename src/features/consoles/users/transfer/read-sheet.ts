import Papa from 'papaparse';
import { columnNamed, looksLikeEmail, type Sheet } from '#domain/consoles/users/transfer/columns.ts';
import { ApiError } from '#domain/errors.ts';
import { formatCount } from '#domain/text/counts.ts';
import { decodeText } from '#domain/text/decode-text.ts';

const MAX_FILE_BYTES = 20_000_000;
const MAX_ROWS = 100_000;

const SEPARATORS = [',', ';', '\t', '|'];
/** Headings are looked for among this many rows at the top. */
const TOP_ROWS = 30;

export function refuse(message: string): never {
  throw new ApiError('invalid', message);
}

export function requireSmallEnough(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) refuse('This file is over 20 MB. Split it, and import each part.');
}

export function requireFewEnough(rows: number): void {
  if (rows > MAX_ROWS)
    refuse(
      `This file has ${formatCount(rows)} rows, and the most is ${formatCount(MAX_ROWS)}. Split it, and import each part.`,
    );
}

/** A list of people as a spreadsheet or another product saves it, in any usual encoding and with any separator. */
export function readSheet(bytes: Uint8Array): Sheet {
  requireSmallEnough(bytes.length);
  // A space between a separator and a quotation mark would stop the cell from being read as quoted.
  const text = decodeText(bytes).replace(/(^|[,;\t|]) +(?="[^"\n]*" *(?:[,;\t|]|$))/gm, '$1');
  if (text.includes('\0') || /^\s*(<\?xml|<!doctype|\{\s*")/i.test(text))
    refuse('This is not a CSV file. In your spreadsheet, choose Save As or Download, and then CSV.');

  const { data, errors } = Papa.parse<string[]>(text, { delimiter: separatorOf(text), newline: '\n' });
  const [broken] = errors;
  if (broken)
    refuse(
      `Row ${(broken.row ?? 0) + 1} has a quotation mark that is not closed. Correct it and choose the file again.`,
    );

  const filled = data
    .map((cells, index) => ({ row: index + 1, cells: cells.map(tidy) }))
    .filter(({ cells }) => cells.some(Boolean));
  const at = headingsAt(filled.slice(0, TOP_ROWS).map(({ cells }) => cells));
  const written = filled[at]?.cells ?? [];
  const rows = filled.slice(at + 1).filter(({ cells }) => cells.join() !== written.join());
  requireFewEnough(rows.length);

  const width = at < 0 ? rows.reduce((most, { cells }) => Math.max(most, cells.length), 0) : written.length;
  return {
    headings: Array.from({ length: width }, (_, index) => written[index] || `Column ${index + 1}`),
    rows,
  };
}

/** It also takes off what keeps a cell as text in a spreadsheet: a leading apostrophe, or ="…". */
function tidy(cell: string): string {
  return cell
    .replace(/[\u200b\u200e\u200f\ufeff]/g, '')
    .trim()
    .replace(/^'(?=[=+\-@\d])/, '')
    .replace(/^="(.*)"$/, '$1');
}

/** The one that sets most headings and addresses apart. Counting separators would be misled by a title. */
function separatorOf(text: string): string {
  const scores = SEPARATORS.map(
    (delimiter) =>
      Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: TOP_ROWS })
        .data.flat()
        .filter((cell) => columnNamed(cell) ?? /^[^\s,;|@]+@[^\s,;|@]+$/.test(cell.trim())).length,
  );
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** The row that names most columns, or else the one above the first address. It is -1 when there is none. */
function headingsAt(top: string[][]): number {
  const known = top.map((cells) => (cells.some(looksLikeEmail) ? 0 : cells.filter(columnNamed).length));
  const firstAddress = top.findIndex((cells) => cells.some(looksLikeEmail));
  const most = Math.max(0, ...known);
  const best = known.indexOf(most);
  // A title may hold an address, but one known word below the first address is more likely a person's.
  if (most > 1 || (most === 1 && (firstAddress < 0 || best < firstAddress))) return best;
  return firstAddress < 0 ? 0 : firstAddress - 1;
}
