import type { DocumentReference, Firestore, Query, Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { STANDINGS, type Standing } from '#domain/members/organisations/labels.ts';
import { termsSchema } from '#domain/members/organisations/order.ts';
import { suggestionSchema } from '#domain/members/organisations/report-words.ts';
import { searchKeys } from '#domain/text/substrings.ts';
import { hashId } from '#platform/hash.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { requireFound } from '#platform/store/records.ts';
import { modeSchema } from '../billing/mode.ts';

/** Of one length and unlike any member's, since a company's id holds credits and begins its lots' ids. */
export const uuid = z.uuid('This is not an id');
export const companyParams = z.object({ id: uuid });

const text = z.string();

export const companySchema = z.object({
  name: text,
  billingEmail: text,
  address: text,
  city: text,
  postalCode: text,
  country: text,
  taxId: text,
  /** Made at the first sale. */
  customer: z.object({ id: text, mode: modeSchema }).nullable(),
  /** From its orders, so that a list of companies costs one read a row. */
  summary: z.object({ seats: z.int(), owes: z.enum(['unpaid', 'overdue']).nullable() }),
  createdAt: z.date(),
});
export type Company = z.output<typeof companySchema> & { id: string };

export function companyTexts({ name, billingEmail }: Pick<Company, 'name' | 'billingEmail'>): string[] {
  return [name, billingEmail];
}

export const companies = defineCollection('companies', companySchema, [], (company) => ({
  search: searchKeys(...companyTexts(company)),
}));

export const orderSchema = termsSchema.extend({
  companyId: text,
  /** The first order's id, shared by each that renews it. People move along a line as its orders end. */
  lineId: text,
  customerId: text,
  mode: modeSchema,
  invoice: z.object({ id: text, number: text, url: text.nullable() }).nullable(),
  standing: z.enum(Object.keys(STANDINGS) as Standing[]),
  paidOutside: z.object({ amount: z.int(), at: z.date() }).nullable(),
  refunded: z.int(),
  /** Counts the copies taken from Stripe, so that a slow copy cannot overwrite a newer one. */
  revision: z.int(),
  /** See `Places` for these two. */
  placed: z.int(),
  spare: z.array(z.int()),
  createdAt: z.date(),
});
export type Order = z.output<typeof orderSchema> & { id: string };

export const companyOrders = defineCollection('companyOrders', orderSchema);

export const seatSchema = z.object({
  companyId: text,
  lineId: text,
  orderId: text,
  /** These two are as the sponsor gave them, and never follow the member's own. */
  email: text,
  name: text,
  /** Null while it is only an invitation. */
  memberId: text.nullable(),
  /** Null until the invitation has been sent, and once it is used. */
  link: z.object({ tokenHash: text, expiresAt: z.date() }).nullable(),
  /** New for each holder, so that each has a lot of their own. */
  key: text,
  /** What was left on the seat when it became theirs. */
  sessions: z.int(),
  /** Whether the member was last told that it is open. */
  isOpen: z.boolean(),
  /** These two are the member's report, in the words that they last approved. */
  goals: text,
  progress: text.default(''),
  approvedAt: z.date().nullable().default(null),
  /** Whether they let the coach whom they had then read it too. */
  coachReads: z.boolean().default(false),
  suggestion: suggestionSchema.nullable().default(null),
  attended: z.int(),
  missed: z.int(),
  invitedAt: z.date(),
});
export type Seat = z.output<typeof seatSchema> & { id: string };

export function seatTexts({ email, name }: Pick<Seat, 'email' | 'name'>): string[] {
  return [email, name];
}

export const companySeats = defineCollection('companySeats', seatSchema, [], (seat) => ({
  search: searchKeys(...seatTexts(seat)),
  isTaken: seat.memberId !== null,
  hasProgress: seat.progress !== '',
}));

/** An address is on a company's list once. */
export function seatIdOf(companyId: string, email: string): string {
  return hashId('seat', companyId, email);
}

/** Every lot that a company pays for begins with its id. With no seat, it is the order's pool. */
export function lotIdOf({ companyId, id }: Order, seat?: Pick<Seat, 'key'>): string {
  return [companyId, id, ...(seat ? [seat.key] : [])].join('_');
}

export const sponsors = defineCollection(
  'sponsors',
  z.object({
    companyId: text,
    name: text,
    email: text,
    /** Null while the address has an account that has not proved it. */
    memberId: text.nullable(),
    namedAt: z.date(),
  }),
);

/** A document with its id, or a 404 that calls it `what`. */
export async function readOne<Shape>(
  reference: DocumentReference<Shape>,
  what: string,
  transaction?: Transaction,
): Promise<Shape & { id: string }> {
  const snapshot = await (transaction ? transaction.get(reference) : reference.get());
  return { ...requireFound(snapshot.data(), what), id: reference.id };
}

export async function readAll<Shape>(
  query: Query<Shape>,
  transaction?: Transaction,
): Promise<(Shape & { id: string })[]> {
  const { docs } = await (transaction ? transaction.get(query) : query.get());
  return docs.map((one) => ({ ...one.data(), id: one.id }));
}

export function ordersOf(db: Firestore, companyId: string): Query<z.output<typeof orderSchema>> {
  return companyOrders.in(db).where('companyId', '==', companyId);
}

export function seatsOf(db: Firestore, memberId: string): Query<z.output<typeof seatSchema>> {
  return companySeats.in(db).where('memberId', '==', memberId);
}
