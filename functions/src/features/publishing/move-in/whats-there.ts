import { GONE } from '#business';
import { writtenList } from '#domain/content/written.ts';
import type { InUse } from '#domain/publishing/move-in/places.ts';
import { plainAddress } from '#domain/site/former-addresses.ts';
import { isOffered } from '#domain/site/offered.ts';
import { paths, reservedNames } from '#domain/site/paths.ts';
import { slugify } from '#domain/text/words.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { contentDrafts, type Draft } from '../editing/collections.ts';
import { loadRules, textIn } from '../editing/items.ts';

/** An article or a page, published or not. */
export interface Present {
  file: string;
  address: string;
  isCommitted: boolean;
  isOnSite: boolean;
  draft: Draft | undefined;
  formerAddresses: string[];
}

function builtIn({ catalogue: { courses, offers } }: Dependencies): string[] {
  return [
    ...Object.values(paths).flatMap((path) => (typeof path === 'string' ? plainAddress(path) : [])),
    ...reservedNames().map((name) => `/${name}`),
    ...courses.map(({ id }) => paths.course(id)),
    ...offers.map(({ offerId }) => paths.offer(offerId)),
  ];
}

/** The articles and pages that there are, by file, and the addresses that a newcomer cannot have. */
export async function whatsThere(
  dependencies: Dependencies,
): Promise<InUse & { present: Map<string, Present> }> {
  const [{ itemAt, fieldsIn, isHidden, stemOf }, snapshot, { docs }] = await Promise.all([
    loadRules(),
    dependencies.repository.latest(),
    contentDrafts.in(dependencies.db).get(),
  ]);
  const drafts = new Map(docs.map((draft) => [draft.data().file, draft.data()]));
  const addresses = new Set(builtIn(dependencies).filter(isOffered));
  const reserved = new Set([...builtIn(dependencies), ...GONE]);
  const present = new Map<string, Present>();

  for (const file of new Set([...snapshot.files.keys(), ...drafts.keys()])) {
    const { kind, page } = itemAt(file) ?? {};
    if (kind !== 'article' && kind !== 'page') continue;
    const [committed, draft] = [await textIn(dependencies, snapshot, file), drafts.get(file)];
    const fields = fieldsIn(file, committed ?? draft?.text ?? '');
    const listed = (name: string): string[] => writtenList.safeParse(fields.raw(name)).data ?? [];
    const address = page ?? paths.article(slugify(fields.text('slug')) || stemOf(file));
    const formerAddresses = listed('formerAddresses').map(plainAddress);
    const renamed = listed('formerSlugs').map((slug) => paths.article(slugify(slug)));
    for (const used of [address, ...formerAddresses, ...renamed]) addresses.add(used);
    reserved.add(kind === 'page' ? `/${stemOf(file)}` : paths.article(stemOf(file)));
    const isCommitted = committed !== undefined;
    present.set(file, {
      file,
      address,
      draft,
      formerAddresses,
      isCommitted,
      isOnSite: isCommitted && !isHidden(file, committed),
    });
  }
  return { present, addresses, reserved };
}
