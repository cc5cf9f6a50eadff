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
  id: z.string(),
  /** Anyone can sign up with any address, so an unverified one finds nothing. */
  verifiedEmail: z.string().nullable(),
});

/** Whose data is being exported or erased. */
export type Person = z.output<typeof personSchema>;

type Place<Shape extends DocumentData> = Query<Shape> | DocumentReference<Shape>;

export interface Holding<Shape extends DocumentData = DocumentData> {
  /** The person's documents: a query, a reference, several of either, or nothing. */
  find(db: Firestore, person: Person): Place<Shape> | Place<Shape>[] | undefined;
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

export type PersonalData = { collection: Collection } & ({ holding: Holding } | { exemptBecause: string });

/** The collection is in a member's export, and is erased with their account. */
export function personal<Shape extends DocumentData>(
  collection: Collection<Shape>,
  holding: Holding<Shape>,
): PersonalData {
  return { collection, holding };
}

/** The collection is neither exported nor erased, for this reason. */
export function exempt(collection: Collection, because: string): PersonalData {
  return { collection, exemptBecause: because };
}
