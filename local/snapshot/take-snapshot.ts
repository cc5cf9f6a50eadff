import { Timestamp, type Firestore } from 'firebase-admin/firestore';

const FROM_EACH_COLLECTION = 3;
const LARGEST = 6000;

/** Stored documents by path, as JSON. A timestamp is `{ "$date": ISO }`. */
export type Snapshot = Record<string, unknown>;

function encode(value: unknown): unknown {
  if (value instanceof Timestamp) return { $date: value.toDate().toISOString() };
  if (Array.isArray(value)) return value.map(encode);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, encode(entry)]));
}

/** Its fields and which of them are null. */
function shapeOf(document: object): string {
  return JSON.stringify(
    Object.entries(document)
      .map(([key, value]) => [key, value === null])
      .sort(),
  );
}

/** A few documents from each collection, exactly as they are stored, and as unlike each other as can be found. */
export async function takeSnapshot(db: Firestore, names: string[]): Promise<Snapshot> {
  const snapshot: Snapshot = {};
  for (const name of names.toSorted()) {
    const documents = (await db.collectionGroup(name).limit(200).get()).docs
      .map((stored) => ({ path: stored.ref.path, data: encode(stored.data()) as object }))
      .map((document) => ({ ...document, size: JSON.stringify(document.data).length }))
      .sort((a, b) => a.size - b.size)
      .filter(({ size }, index) => size <= LARGEST || index === 0);
    const varied = [...new Map(documents.map((document) => [shapeOf(document.data), document])).values()];
    for (const { path, data } of varied.slice(-FROM_EACH_COLLECTION)) snapshot[path] = data;
  }
  return snapshot;
}
