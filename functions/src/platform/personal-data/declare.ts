import type {
  DocumentData,
  DocumentReference,
  Firestore,
  Query,
  QueryDocumentSnapshot,
  Transaction,
} from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Dependencies } from '../dependencies.ts';
import type { Collection } from '../store/collection.ts';

export const personSchema = z.object({
  /** A member's id, or the lead's for somebody with no account. */
  id: z.string(),
  /** Anyone can sign up with any address, so an unverified one finds nothing. */
  verifiedEmail: z.string().nullable(),
});

/** Whose data is being exported or erased. */
export type Person = z.output<typeof personSchema>;

export type Place<Shape extends DocumentData> = Query<Shape> | DocumentReference<Shape>;

/** A member's change of address. What was made at the old one after `until` is its next holder's. */
export interface Move {
  memberId: string;
  from: string;
  to: string;
  until: Date;
}

/** For records that a visitor makes, which have only an address to say whose they are. */
interface AtAddress<Shape extends DocumentData> {
  find(db: Firestore, email: string): Place<Shape>;
  /** Without it, whatever is at the old address follows the member. */
  madeAt?(document: Shape): Date | undefined;
  /** Makes one of the member's documents, found by id or by the old address, follow them. It may read first. */
  move(
    dependencies: Dependencies,
    transaction: Transaction,
    snapshot: QueryDocumentSnapshot<Shape>,
    move: Move,
  ): Promise<void> | void;
}

export interface Holding<Shape extends DocumentData = DocumentData> {
  /** A member's documents: a query, a reference, or several of either. */
  find?(db: Firestore, member: { id: string }): Place<Shape> | Place<Shape>[];
  atAddress?: AtAddress<Shape>;
  /** What the export shows of a document, if not all of it. Leave out tokens and other people's details. */
  show?(document: Shape): object;
  /**
   * Takes the place of a plain delete, to free a seat, lower a total, queue a job or anonymise a record. It runs
   * once for each document, after its subcollections have gone, and may read before it writes.
   */
  erase?(
    dependencies: Dependencies,
    transaction: Transaction,
    snapshot: QueryDocumentSnapshot<Shape>,
    person: Person,
  ): Promise<void> | void;
}

export type PersonalData = { collection: Collection } & (
  { holding: Holding } | { exemptBecause: string } | { withParent: Pick<Holding, 'show'> }
);

/** The collection is in a member's export, and is erased with their account. */
export function personal<Shape extends DocumentData>(
  collection: Collection<Shape>,
  holding: Holding<Shape>,
): PersonalData {
  return { collection, holding };
}

/** The subcollection goes with its parent, as it would with no entry, and the export shows this much of it. */
export function shownAs<Shape extends DocumentData>(
  collection: Collection<Shape>,
  show: (document: Shape) => object,
): PersonalData {
  return { collection, withParent: { show } };
}

/** The collection is neither exported nor erased, for this reason. */
export function exempt(collection: Collection, because: string): PersonalData {
  return { collection, exemptBecause: because };
}
