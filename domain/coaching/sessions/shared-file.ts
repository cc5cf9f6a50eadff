import { ApiError } from '#domain/errors.ts';
import { formatSize, GB, MB } from '#domain/files/file-size.ts';

export const LARGEST_FILE = 100 * MB;
/** For each member, from both sides together. */
const MOST_FILES = 200;
const MOST_BYTES = 2 * GB;

export function requireRoomFor(size: number, held: { size: number }[]): void {
  if (size === 0) throw new ApiError('invalid', 'This file is empty.');
  if (size > LARGEST_FILE)
    throw new ApiError(
      'too_large',
      `A file can be at most ${formatSize(LARGEST_FILE)}, and this one is ${formatSize(size)}.`,
    );
  if (held.length >= MOST_FILES || held.reduce((sum, file) => sum + file.size, size) > MOST_BYTES)
    throw new ApiError(
      'too_large',
      `There is room for ${MOST_FILES} files and ${formatSize(MOST_BYTES)} in all. Please delete some first.`,
    );
}
