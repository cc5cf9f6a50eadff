import { LIMITS } from '#domain/limits.ts';
import { emailAddress } from '#domain/text/fields.ts';

export interface Invitee {
  email: string;
  /** Empty if the list gave none. */
  name: string;
}

const WORD = /[^\s,;<>()[\]"“”|]+/g;

/** "Lovelace, Ada" is how Outlook writes a name, and a spreadsheet's cells are parted by tabs or commas. */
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
    const before = line.slice(from, index);
    from = index + word.length;
    people.push({ email, name: nameIn(before) || (found.length === 1 ? nameIn(line.slice(from)) : '') });
  }
  return people.length > 0 ? people : undefined;
}

/**
 * Reads a list as it is pasted: an address a line, a mail program's To field, or rows of a spreadsheet under their
 * headings. Each address comes once. `unread` holds the lines that gave none, or a broken one.
 */
export function readPeople(text: string): { people: Invitee[]; unread: { line: number; text: string }[] } {
  const people = new Map<string, Invitee>();
  const unread = [];
  for (const [index, line] of text.split(/\r\n|[\r\n]/).entries()) {
    const isHeading = people.size === 0 && !line.includes('@') && /e-?mail/i.test(line);
    if (isHeading || !/[\p{L}\p{N}@]/u.test(line)) continue;
    const found = readLine(line);
    if (!found) unread.push({ line: index + 1, text: line.trim() });
    for (const person of found ?? []) if (!people.get(person.email)?.name) people.set(person.email, person);
  }
  return { people: [...people.values()], unread };
}
