import type { DocumentReference, Firestore } from 'firebase-admin/firestore';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';

/** It admits nothing that Firestore would take for a path or a reserved name. */
export const recordId = z.string().regex(/^(?!__)[\w-]{1,128}$/, 'This is not an id');
export const idParams = z.object({ id: recordId });

export function requireFound<Shape>(document: Shape | undefined, what: string): Shape {
  if (!document) throw new ApiError('not_found', `There is no such ${what}.`);
  return document;
}

/** Those of the documents that exist, in the order given, in one round trip. */
export async function readEach<Shape>(
  db: Firestore,
  references: DocumentReference<Shape>[],
): Promise<(Shape & { id: string })[]> {
  if (references.length === 0) return [];
  const snapshots = await db.getAll(...(references as DocumentReference[]));
  return snapshots
    .filter(({ exists }) => exists)
    .map((snapshot) => ({ ...(snapshot.data() as Shape), id: snapshot.id }));
}

/** For a transaction on a document that many people may want in the same second, such as the last seat. */
export const CONTENDED = { maxAttempts: 12 };
