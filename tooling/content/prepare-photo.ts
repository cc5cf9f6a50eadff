import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename } from 'node:fs/promises';
import { PHOTO_SHAPES, type NamedPhoto } from '#domain/site/photos.ts';
import { findPicture, withPicture } from '../business/read-picture.ts';
import { fromRoot } from '../root.ts';
import { onDisk } from './content-path.ts';

const FOLDER = '.cache/photos';

/**
 * Makes the copy that Astro resizes, and gives its path from the root. Astro is never handed the original: it
 * publishes one as it is, location and all, when it cannot decode it or no page uses it.
 */
export async function preparePhoto({ namedIn, name, shape }: NamedPhoto): Promise<string> {
  const [original, size] = [findPicture(namedIn, name), PHOTO_SHAPES[shape]];
  const hash = createHash('sha256').update(JSON.stringify(size)).update(await readFile(onDisk(original)));
  const copy = `${FOLDER}/${shape}-${hash.digest('hex').slice(0, 12)}.webp`;
  if (existsSync(fromRoot(copy))) return copy;

  await mkdir(fromRoot(FOLDER), { recursive: true });
  // Another build may be reading the folder.
  const unfinished = fromRoot(FOLDER, randomUUID());
  await withPicture(original, (photo) =>
    photo.resize({ ...size, position: 'attention' }).webp({ quality: 92 }).toFile(unfinished),
  );
  await rename(unfinished, fromRoot(copy));
  return copy;
}
