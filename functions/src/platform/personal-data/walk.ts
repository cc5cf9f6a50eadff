import type { DocumentReference, Firestore, QueryDocumentSnapshot } from 'firebase-admin/firestore';
import type { Dependencies } from '../dependencies.ts';
import type { Collection } from '../store/collection.ts';
import type { Holding, Person } from './declare.ts';
import type { Inventory } from './inventory.ts';

/** Everything held about a person, by collection, with subcollections inside their documents. */
export async function exportPerson(
  { db }: Dependencies,
  { holdings, childrenOf }: Inventory,
  person: Person,
): Promise<Record<string, object[]>> {
  async function read(
    collection: Collection,
    parent: DocumentReference,
    holding?: Holding,
  ): Promise<object[]> {
    const document = (await parent.get()).data();
    if (!document) return [];
    return [await describe(collection, parent, holding?.show?.(document) ?? document)];
  }

  async function describe(collection: Collection, parent: DocumentReference, shown: object): Promise<object> {
    const children = childrenOf(collection).map(async (child) => {
      const { docs } = await child.in(db, ...idsOf(parent)).get();
      return [
        child.name,
        await Promise.all(docs.map((one) => describe(child, one.ref, one.data()))),
      ] as const;
    });
    return { id: parent.id, ...shown, ...Object.fromEntries(await Promise.all(children)) };
  }

  const sections: Record<string, object[]> = {};
  for (const { collection, holding } of holdings) {
    const found = await locate(db, holding, person);
    const documents = await Promise.all(found.map((reference) => read(collection, reference, holding)));
    (sections[collection.name] ??= []).push(...documents.flat());
  }
  return sections;
}

/** Children go before their parent, so a run that is cut off finds the rest when it is repeated. */
export async function erasePerson(
  dependencies: Dependencies,
  { holdings, childrenOf }: Inventory,
  person: Person,
): Promise<void> {
  const { db } = dependencies;

  async function eraseChildren(collection: Collection, parent: DocumentReference): Promise<void> {
    for (const child of childrenOf(collection)) {
      const { docs } = await child.in(db, ...idsOf(parent)).get();
      for (const { ref } of docs) await eraseChildren(child, ref);
      for (let start = 0; start < docs.length; start += BATCH) {
        const batch = db.batch();
        for (const { ref } of docs.slice(start, start + BATCH)) batch.delete(ref);
        await batch.commit();
      }
    }
  }

  for (const { collection, holding } of holdings) {
    for (const reference of await locate(db, holding, person)) {
      await eraseChildren(collection, reference);
      await db.runTransaction(async (transaction) => {
        const snapshot = await transaction.get(reference);
        if (!snapshot.exists) return;
        if (holding.erase)
          await holding.erase(dependencies, transaction, snapshot as QueryDocumentSnapshot, person);
        else transaction.delete(reference);
      });
    }
  }
}

const BATCH = 400;

/** Each document once, however many of the places hold it. */
async function locate(db: Firestore, holding: Holding, person: Person): Promise<DocumentReference[]> {
  const found = await Promise.all(
    [holding.find(db, person) ?? []]
      .flat()
      .map(async (place) => ('where' in place ? (await place.get()).docs.map(({ ref }) => ref) : [place])),
  );
  return [...new Map(found.flat().map((reference) => [reference.path, reference])).values()];
}

function idsOf({ path }: DocumentReference): string[] {
  return path.split('/').filter((_, index) => index % 2 === 1);
}
