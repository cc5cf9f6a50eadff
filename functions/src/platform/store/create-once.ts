import { GrpcStatus, type DocumentReference } from 'firebase-admin/firestore';

export function isAlreadyThere(error: unknown): boolean {
  return (error as { code?: GrpcStatus }).code === GrpcStatus.ALREADY_EXISTS;
}

/** Writes a document unless its id is taken. It needs no transaction, so it never waits for a rival. */
export async function createOnce<Shape>(reference: DocumentReference<Shape>, document: Shape): Promise<void> {
  await reference.create(document).catch((error: unknown) => {
    if (!isAlreadyThere(error)) throw error;
  });
}
