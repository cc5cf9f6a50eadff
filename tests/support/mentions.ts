import { collections } from '#functions/app.ts';

/** The collections in which any of these words is found, in a document or in its path. */
export async function mentioning(world, ...words) {
  const found = collections.map(async ({ name }) => {
    const { docs } = await world.db.collectionGroup(name).get();
    const text = JSON.stringify(docs.map((document) => [document.ref.path, document.data()]));
    return words.some((word) => text.includes(word)) ? name : [];
  });
  return (await Promise.all(found)).flat();
}
