import { LIMITS } from '#domain/limits.ts';
import { emailAddress } from '#domain/text/fields.ts';
import { findHeading, type Heading } from './heading.ts';

export interface Invitee {
  email: string;
  /** Empty if the list gave none. */
  name: string;
}

const WORD = /[^\s,;<>()[\]"“”|]+/g;

/** `Lovelace, Ada <…>` is how Outlook writes a name. */
const SURNAME_FIRST = /^[>;,\s]*"?([^\t,;<>"|]+), ([^\t,;<>"|]+?)"? ?<$/;

/** A spreadsheet's cells are parted by tabs or commas. */
function nameIn(text: string): string {
  const cells = text.split(/[\t,;|]/).map((cell) => cell.replace(/[<>()[\]"“”\s\p{Cc}]+/gu, ' ').trim());
  return cells
    .map((cell) => cell.replace(/^(\d+[.)]?|[-–•*]|and|to:|cc:)( |$)| ?[-–:]$/gi, ''))
    .filter(Boolean)
    .join(' ')
    .normalize('NFC')
    .slice(0, LIMITS.name);
}

function readLine(line: string): Invitee[] | undefined {
  const found = [...line.matchAll(WORD)].filter(([word]) => word.includes('@'));
  const people: Invitee[] = [];
  let from = 0;
  for (const { 0: word, index } of found) {
    const { data: email } = emailAddress.safeParse(word.replace(/^['‘]|^mailto:|['’.]$/gi, ''));
    if (!email) return undefined;
    const before = line.slice(from, index).replace(SURNAME_FIRST, '$2 $1');
    from = index + word.length;
    people.push({ email, name: nameIn(before) || (found.length === 1 ? nameIn(line.slice(from)) : '') });
  }
  return people.length > 0 ? people : undefined;
}

/** A sheet's row, read by its heading so that no other column is taken for a name or an address. */
function readRow(line: string, { cellsOf, email, names }: Heading): Invitee[] | undefined {
  const cells = cellsOf(line);
  // An address that was typed under the pasted rows.
  if (cells.length === 1) return readLine(line);
  const name = nameIn(names.map((column) => cells[column] ?? '').join(' '));
  return readLine(cells[email] ?? '')?.map((person) => ({ ...person, name: name || person.name }));
}

/**
 * Reads a list as it is pasted: an address a line, a mail program's To field, or rows of a spreadsheet under their
 * headings. Each address comes once. `unread` holds the lines that gave none, or a broken one.
 */
export function readPeople(text: string): { people: Invitee[]; unread: { line: number; text: string }[] } {
  const lines = text.split(/\r\n|[\r\n]/);
  const heading = findHeading(lines);
  const people = new Map<string, Invitee>();
  const unread = [];
  for (const [index, line] of lines.entries()) {
    if (index <= (heading?.index ?? -1) || !/[\p{L}\p{N}@]/u.test(line)) continue;
    const found = heading ? readRow(line, heading) : readLine(line);
    if (!found) unread.push({ line: index + 1, text: line.trim() });
    for (const person of found ?? []) if (!people.get(person.email)?.name) people.set(person.email, person);
  }
  return { people: [...people.values()], unread };
}
