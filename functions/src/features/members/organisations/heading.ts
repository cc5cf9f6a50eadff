import Papa from 'papaparse';
import { ApiError } from '#domain/errors.ts';

/** The row of headings in a pasted sheet of people. */
export interface Heading {
  /** Of its line. Whatever is above it is a title. */
  index: number;
  cellsOf: (line: string) => string[];
  /** These two are columns. The names are in the order that they are said. */
  email: number;
  names: number[];
}

const EMAIL = /e[- ]?mail/i;
const OWN_EMAIL = /^((work|business|company)[ _])?e[- ]?mail([ _]?address)?$/i;
const OTHERS = /manager|supervisor|user|team|department|company|job/i;
const FAMILY = /last|sur|family/i;
const NAME = /name|^(first|last)$/i;

function columnsWhere(headings: string[], matches: (heading: string) => boolean): number[] {
  return headings.flatMap((heading, column) => (matches(heading) ? column : []));
}

/** A staff list can hold each person's manager too, who must not be invited by mistake. */
function emailColumn(headings: string[]): number {
  const all = columnsWhere(headings, (heading) => EMAIL.test(heading));
  const [column, other] = all.length === 1 ? all : columnsWhere(headings, (one) => OWN_EMAIL.test(one));
  if (column !== undefined && other === undefined) return column;
  const named = all.map((one) => `“${headings[one]?.slice(0, 40)}”`).slice(0, 4);
  const message = `Nobody was invited, because the addresses could be under ${named.join(' or ')}. Paste only one of those columns`;
  throw new ApiError('invalid', message, { people: message });
}

function nameColumns(headings: string[]): number[] {
  const full = columnsWhere(headings, (heading) => /^(full|display)[ _]?name$/i.test(heading));
  const parts = columnsWhere(headings, (heading) => NAME.test(heading) && !OTHERS.test(heading));
  const isFamily = (column: number): number => Number(FAMILY.test(headings[column] ?? ''));
  return full.length > 0 ? full.slice(0, 1) : parts.sort((a, b) => isFamily(a) - isFamily(b));
}

/** The last line that speaks of email before any address comes. */
export function findHeading(lines: string[]): Heading | undefined {
  const firstAddress = lines.findIndex((line) => line.includes('@'));
  const index = lines.slice(0, Math.max(0, firstAddress)).findLastIndex((line) => EMAIL.test(line));
  const row = lines[index];
  if (row === undefined) return undefined;
  const delimiter = ['\t', ';', '|'].find((mark) => row.includes(mark)) ?? ',';
  const cellsOf = (line: string): string[] =>
    (Papa.parse<string[]>(line, { delimiter }).data[0] ?? []).map((cell) => cell.trim());
  const headings = cellsOf(row);
  const isSentence = !headings.some((heading) => EMAIL.test(heading) && heading.split(' ').length <= 3);
  // Under a lone heading or "Here are the emails, thanks", a line is not cut into cells.
  if (headings.length === 1 || isSentence) return { index, cellsOf: (line) => [line], email: 0, names: [] };
  return { index, cellsOf, email: emailColumn(headings), names: nameColumns(headings) };
}
