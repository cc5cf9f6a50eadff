import { readFileSync } from 'node:fs';
import { assertFails, initializeTestEnvironment } from '@firebase/rules-unit-testing';
import {
  collection,
  collectionGroup,
  deleteDoc,
  doc,
  getDoc,
  getDocs,
  setDoc,
  setLogLevel,
} from 'firebase/firestore';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { collections } from '#functions/app.ts';
import { HOST } from '#local/stack/ports.ts';
import { ports } from '../support/stack.ts';

const ME = 'me';
let environment;

beforeAll(async () => {
  setLogLevel('silent');
  environment = await initializeTestEnvironment({
    projectId: 'demo-rules',
    firestore: { host: HOST, port: ports.firestore, rules: readFileSync('firestore.rules', 'utf8') },
  });
});
afterAll(() => environment.cleanup());

test.for(collections.map(({ path, name }) => [path, name]))(
  'a browser cannot touch %s, even its own',
  async ([pattern, name]) => {
    const path = pattern.replaceAll('*', ME);
    await environment.withSecurityRulesDisabled((admin) =>
      setDoc(doc(admin.firestore(), path, ME), { v: 1 }),
    );

    for (const context of [
      environment.unauthenticatedContext(),
      environment.authenticatedContext(ME, { role: 'super_admin' }),
    ]) {
      const db = context.firestore();
      const attempts = [
        getDoc(doc(db, path, ME)),
        getDocs(collection(db, path)),
        getDocs(collectionGroup(db, name)),
        setDoc(doc(db, path, ME), { v: 2 }),
        setDoc(doc(db, path, 'new'), { v: 1 }),
        deleteDoc(doc(db, path, ME)),
      ];
      for (const refusal of await Promise.all(attempts.map(assertFails)))
        expect(refusal.code).toBe('permission-denied');
    }
  },
);
