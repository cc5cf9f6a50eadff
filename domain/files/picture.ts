import { ApiError } from '#domain/errors.ts';
import { LIMITS } from '#domain/limits.ts';

const STARTS = { png: [0x89, 0x50, 0x4e, 0x47], jpg: [0xff, 0xd8, 0xff] };

/** Gives the extension of a picture that the browser has drawn afresh, which leaves only these two kinds. */
export function requirePicture(bytes: Uint8Array): string {
  const [extension] =
    Object.entries(STARTS).find(([, start]) => start.every((byte, at) => bytes[at] === byte)) ?? [];
  if (!extension) throw new ApiError('invalid', 'A picture must be a JPEG or a PNG.');
  if (bytes.length > LIMITS.pictureBytes)
    throw new ApiError(
      'too_large',
      `A picture can be at most ${LIMITS.pictureBytes / 1000} kB after resizing.`,
    );
  return extension;
}
