import { ApiError } from '#domain/errors.ts';
import { LIMITS } from '#domain/limits.ts';
import { plainAddress } from '#domain/site/former-addresses.ts';
import { UNKNOWN_SITE } from './markdown/convert-post.ts';
import type { Zipped } from '#lib/files/zip.ts';

export interface PictureFinder {
  whereIs: (address: string) => 'zip' | 'web' | undefined;
  get: (address: string) => Promise<File>;
}

const TYPES: Record<string, string> = { jpg: 'image/jpeg', jpeg: 'image/jpeg', svg: 'image/svg+xml' };
/** After this many in a row with no answer, a site is not asked again. */
const PATIENCE = 6;

/** A post mostly shows a smaller copy, so the original is tried first. */
function versionsOf(address: string): string[] {
  const original = address
    .replace(/(\.\w{3,4})\?(w|h|resize|fit)=.*/, '$1')
    .replace(/-\d+x\d+(\.\w+)$/, '$1')
    .replace(/\/content\/images\/size\/\w+\//, '/content/images/');
  return [...new Set([original, address])];
}

/** Looks in the zip, and then with `fetchOld` if there is one. */
export function pictureFinder(zip: Zipped[], fetchOld?: (address: string) => Promise<Blob>): PictureFinder {
  const stepsOf = (path: string): string[] => path.toLowerCase().split('/');
  const byName = Map.groupBy(zip, ({ path }) => stepsOf(path).at(-1));
  const silences = new Map<string, number>();

  /** Two months may each have a photo.jpg, so a file in dated folders must be in the right ones. */
  function inZip(address: string): Zipped | undefined {
    for (const steps of versionsOf(address).map((version) => stepsOf(plainAddress(version)))) {
      const named = byName.get(steps.at(-1)) ?? [];
      const exact = named.find(({ path }) => stepsOf(path).slice(-3).join() === steps.slice(-3).join());
      const found =
        exact ??
        (named.length === 1 ? named.find(({ path }) => !/\d{4}\/\d\d\/[^/]+$/.test(path)) : undefined);
      if (found && found.size <= LIMITS.chosenPictureBytes) return found;
    }
    return undefined;
  }

  const isOnWeb = (address: string): boolean => Boolean(fetchOld) && !address.startsWith(UNKNOWN_SITE);

  async function fromWeb(address: string): Promise<Blob> {
    const { hostname } = new URL(address);
    if (!fetchOld) throw new ApiError('not_found', 'It is not in a zip of uploads.');
    if (!isOnWeb(address))
      throw new ApiError('not_found', 'Give the old site’s address, or a zip of its uploads.');
    if ((silences.get(hostname) ?? 0) >= PATIENCE)
      throw new ApiError('conflict', `${hostname} could not be reached.`);
    const [original = address] = versionsOf(address);
    const isWorthAnother = ({ code }: ApiError): boolean => original !== address && code !== 'conflict';
    return fetchOld(original)
      .catch((error: ApiError) => (isWorthAnother(error) ? fetchOld(address) : Promise.reject(error)))
      .then(
        (picture) => (silences.delete(hostname), picture),
        (error: ApiError) => {
          if (error.code === 'conflict') silences.set(hostname, (silences.get(hostname) ?? 0) + 1);
          throw error;
        },
      );
  }

  return {
    whereIs: (address) => (inZip(address) ? 'zip' : isOnWeb(address) ? 'web' : undefined),
    async get(address) {
      const name = plainAddress(versionsOf(address)[0] ?? '')
        .replace(/.*\//, '')
        .slice(-200);
      const type = TYPES[name.replace(/.*\./, '').toLowerCase()] ?? 'image/png';
      return new File([await (inZip(address)?.blob() ?? fromWeb(address))], name, { type });
    },
  };
}
