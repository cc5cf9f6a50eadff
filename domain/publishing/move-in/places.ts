import { plainAddress } from '#domain/site/former-addresses.ts';
import { paths } from '#domain/site/paths.ts';
import { addressFor } from '../addresses.ts';
import type { Outline } from './post.ts';
import { mayGoTogether } from './standing.ts';

export interface Place {
  file: string;
  address: string;
  /** The old addresses that will lead to it. */
  redirected: string[];
  /** Those that the site needs for something else. */
  clashes: string[];
}

export interface InUse {
  /** Every address that answers, or will once its draft is published. */
  addresses: Set<string>;
  /** Those that nothing new may have either, such as the name of a file whose article has another address. */
  reserved: Set<string>;
}

export function isFree(address: string, taken: Set<string>): boolean {
  return !taken.has(address) && !/^\/(admin|api|_astro|__)(\/|$)/.test(address);
}

/** Gives each post a file and an address of its own, and each old address to at most one. The public choose first. */
export function findPlaces(posts: Outline[], inUse: InUse): Map<string, Place> {
  const taken = new Set(inUse.addresses);
  const isHeld = ({ standing }: Outline): number => Number(!mayGoTogether(standing));
  const named = posts
    .toSorted((a, b) => isHeld(a) - isHeld(b))
    .map((post) => {
      const addressOf = (name: string): string => (post.kind === 'page' ? `/${name}` : paths.article(name));
      const stem = addressFor(post.slug) || 'untitled';
      let name = stem;
      for (let count = 2; taken.has(addressOf(name)) || inUse.reserved.has(addressOf(name)); count++)
        name = `${stem}-${count}`;
      taken.add(addressOf(name));
      return {
        post,
        file: `content/${post.kind === 'page' ? 'pages' : 'blog'}/${name}.md`,
        address: addressOf(name),
      };
    });

  return new Map(
    named.map(({ post, file, address }) => {
      const old = [...new Set(post.addresses.map(plainAddress))].filter((former) => former !== address);
      const clashes = old.filter((former) => !isFree(former, taken));
      const redirected = old.filter((former) => !clashes.includes(former));
      for (const former of redirected) taken.add(former);
      return [post.key, { file, address, redirected, clashes }];
    }),
  );
}
