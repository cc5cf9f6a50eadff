import { LIMITS } from '#domain/limits.ts';
import type { Consent } from '#domain/sales/leads/consent.ts';
import { cleanAddress } from '#domain/text/address.ts';
import type { DateOrder } from '#domain/time/read-day.ts';
import {
  IMPORTS,
  MAILING,
  placeOf,
  type ColumnName,
  type ImportKind,
  type Matching,
  type Sheet,
  type SheetRow,
} from './columns.ts';
import { joinMailings, readMailing, readTags, type Mailing } from './mailing.ts';

/** Longer than any field may be, so a cell that is cut here is still refused, and its batch still fits. */
export const MAX_CELL = 300;

export const OUTCOMES = ['added', 'updated', 'unchanged', 'duplicate', 'refused'] as const;

export interface ImportRow extends Partial<Mailing> {
  row: number;
  values: Partial<Record<ColumnName, string>>;
}

export interface RowResult {
  row: number;
  email: string;
  outcome: (typeof OUTCOMES)[number];
  note: string;
  /** A lead's, as it stands afterwards. */
  consent?: Consent;
}

export interface Reading {
  kind: ImportKind;
  matching: Matching;
  order?: DateOrder;
  /** Tags for everybody in the file. */
  tags?: string;
  /** Everybody in it has unsubscribed. */
  areLeavers?: boolean;
}

/** `Ada <ada@example.com>` and `mailto:ada@example.com` are both just the address. */
function bareAddress(cell: string): string {
  return cleanAddress((/^[^@]*<([^<>]+)>$/.exec(cell)?.[1] ?? cell).replace(/^mailto:/i, ''));
}

function readRow(
  written: SheetRow,
  { kind, matching, order = 'day-first', tags = '', areLeavers }: Reading,
): ImportRow {
  const values: ImportRow['values'] = {};
  for (const name of IMPORTS[kind].columns) {
    const cell = MAILING.some((one) => one === name) ? '' : written.cells[matching[name] ?? -1];
    if (cell) values[name] = (name === 'email' ? bareAddress(cell) : cell).slice(0, MAX_CELL);
  }
  const mailing =
    kind === 'leads' &&
    joinMailings<Partial<Mailing>>(readMailing(written, matching, order), {
      tags: readTags(tags),
      consent: { state: areLeavers ? 'unsubscribed' : 'none', on: null },
    });
  return { row: written.row, values, ...mailing };
}

function inBatches(rows: ImportRow[], most: number): ImportRow[][] {
  const batches: ImportRow[][] = [];
  let room = 0;
  for (const row of rows) {
    const size = new TextEncoder().encode(JSON.stringify(row)).length;
    if (size > room || batches.at(-1)?.length === most) {
      batches.push([]);
      room = LIMITS.bodyBytes / 2;
    }
    batches.at(-1)?.push(row);
    room -= size;
  }
  return batches;
}

/**
 * Splits a sheet into requests. What only the whole file can show, such as a repeated address, is settled here.
 * So somebody who has unsubscribed in any row is never subscribed, even by an import that stops half-way.
 */
export function planImport(
  { headings, rows }: Sheet,
  reading: Reading,
): { batches: ImportRow[][]; settled: RowResult[] } {
  const kept: ImportRow[] = [];
  const settled: RowResult[] = [];
  const [emails, customers] = [
    new Map<string, { first: ImportRow; place: string }>(),
    new Map<string, string>(),
  ];

  for (const written of rows) {
    const [one, place] = [readRow(written, reading), placeOf(written).replace(/^Row/, 'row')];
    const { email = '', stripeCustomerId = '' } = one.values;
    const settle = (outcome: RowResult['outcome'], note: string): void =>
      void settled.push({ row: one.row, email, outcome, note });
    const earlier = emails.get(email);

    if (written.cells.slice(headings.length).some(Boolean))
      settle('refused', 'It has more cells than there are headings. Look for a separator inside a cell');
    else if (earlier && stripeCustomerId && earlier.first.values.stripeCustomerId !== stripeCustomerId)
      settle(
        'refused',
        `The same address as ${earlier.place}. A member can be linked to only one Stripe customer`,
      );
    else if (earlier) {
      settle('duplicate', `The same address as ${earlier.place}`);
      if (one.consent) Object.assign(earlier.first, joinMailings(earlier.first, one));
    } else if (customers.has(stripeCustomerId))
      settle('refused', `The same Stripe customer as ${customers.get(stripeCustomerId)}`);
    else {
      if (email.includes('@')) emails.set(email, { first: one, place });
      if (stripeCustomerId) customers.set(stripeCustomerId, place);
      kept.push(one);
    }
  }
  return { batches: inBatches(kept, IMPORTS[reading.kind].batch), settled };
}
