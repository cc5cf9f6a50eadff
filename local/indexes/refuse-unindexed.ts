import { readFileSync } from 'node:fs';
import { Query } from 'firebase-admin/firestore';
import { fromRoot } from '#tooling/root.ts';
import { missingIndex, type IndexFile, type StructuredQuery } from './missing-index.ts';

/** Each query refused so far. Tests check it too, because a job's retry would hide the error. */
export const refusedQueries: string[] = [];

interface QueryInternals {
  toProto: (this: unknown, ...args: unknown[]) => { structuredQuery: StructuredQuery };
}

let installed = false;

/** The emulator answers any query, and production only indexed ones. This makes the SDK as strict here. */
export function refuseUnindexedQueries(): void {
  if (installed) return;
  installed = true;
  const indexes = JSON.parse(readFileSync(fromRoot('firestore.indexes.json'), 'utf8')) as IndexFile;
  const prototype = Query.prototype as unknown as QueryInternals;
  const { toProto } = prototype;
  prototype.toProto = function (...args) {
    const request = toProto.apply(this, args);
    const missing = missingIndex(request.structuredQuery, indexes);
    if (!missing) return request;
    const message = `A query needs this index in firestore.indexes.json: ${JSON.stringify(missing)}`;
    refusedQueries.push(message);
    throw new Error(message);
  };
}
