import * as z from 'zod';
import { findPlaces, isFree, type InUse } from '#domain/publishing/move-in/places.ts';
import { MOST_POSTS, outlineSchema, type Outline } from '#domain/publishing/move-in/post.ts';
import { isNewlyHeld, mayGoTogether } from '#domain/publishing/move-in/standing.ts';
import { plainAddress } from '#domain/site/former-addresses.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute } from '#platform/http/route.ts';
import { movedPosts } from './collections.ts';
import { isUntouched } from './save-posts.ts';
import { whatsThere, type Present } from './whats-there.ts';

const plannedSchema = z.object({
  key: z.string(),
  /** `again` is a draft that may be given the pictures that it lacks, or whose standing has changed. */
  outcome: z.enum(['new', 'again', 'here', 'discarded']),
  file: z.string(),
  address: z.string(),
  /** Whether other posts can link to it. */
  isPublic: z.boolean(),
  redirected: z.array(z.string()),
  clashes: z.array(z.string()),
});

type Planned = z.output<typeof plannedSchema>;

function alreadyHere({ key, standing, addresses }: Outline, present: Present, inUse: InUse): Planned {
  const { draft, file, address, formerAddresses } = present;
  const was = present.isCommitted ? undefined : draft?.movedIn;
  const isAgain =
    draft &&
    was &&
    (isUntouched(draft) ? was.lacking > 0 || was.standing !== standing : isNewlyHeld(was.standing, standing));
  return {
    key,
    file,
    address,
    outcome: isAgain ? 'again' : 'here',
    isPublic: present.isOnSite || (was !== undefined && isLinkable(standing)),
    // A draft on the old site gets its address only when it is published there.
    redirected: [
      ...formerAddresses,
      ...addresses.map(plainAddress).filter((old) => isAgain && isFree(old, inUse.addresses)),
    ],
    clashes: [],
  };
}

function isLinkable(standing: Outline['standing']): boolean {
  return mayGoTogether(standing) && standing !== 'scheduled';
}

export const planMove = defineRoute({
  endpoint: 'POST /api/admin/move-in/plan',
  summary: 'Say what would become of each post of an old blog, and of its addresses',
  access: 'admin',
  unaudited: 'It changes nothing.',
  bodyBytes: 5_000_000,
  body: z.object({ posts: z.array(outlineSchema).max(MOST_POSTS), bringsBack: z.boolean().default(false) }),
  reply: z.object({ posts: z.array(plannedSchema) }),
  async handle(dependencies, { body: { posts, bringsBack } }) {
    const [there, { docs }] = await Promise.all([
      whatsThere(dependencies),
      movedPosts.in(dependencies.db).get(),
    ]);
    const files = new Map(docs.map((moved) => [moved.id, moved.data().file]));
    const recorded = new Set(files.values());
    // A move that was made on another copy of the site has left no record here, but its files name their old addresses.
    const unrecorded = new Map(
      [...there.present.values()]
        .filter(({ file }) => !recorded.has(file))
        .flatMap((one) => one.formerAddresses.map((address) => [address, one] as const)),
    );
    const presentAs = ({ key, addresses }: Outline): Present | undefined =>
      there.present.get(files.get(hashId(key)) ?? '') ??
      addresses.map((address) => unrecorded.get(plainAddress(address))).find(Boolean);
    const isDiscarded = ({ key }: Outline): boolean => !bringsBack && files.has(hashId(key));

    const places = findPlaces(
      posts.filter((post) => !presentAs(post) && !isDiscarded(post)),
      there,
    );
    return {
      posts: posts.map((post): Planned => {
        const [{ key, standing }, present, place] = [post, presentAs(post), places.get(post.key)];
        if (present) return alreadyHere(post, present, there);
        return place
          ? { ...place, key, outcome: 'new', isPublic: isLinkable(standing) }
          : {
              key,
              outcome: 'discarded',
              file: '',
              address: '',
              isPublic: false,
              redirected: [],
              clashes: [],
            };
      }),
    };
  },
});
