import { LIMITS } from '#domain/limits.ts';
import { api } from '#lib/api/api.ts';
import { resized } from '#lib/resize-picture.ts';

/** A little over twice the width of an email's text, for a sharp screen. */
const LONGEST_SIDE = 1200;

/** Gives the path at which an email can show it. */
export async function keepEmailPicture(picture: Blob): Promise<string> {
  const { bytes, width } = await resized(picture, LIMITS.lessonPictureBytes, LONGEST_SIDE);
  return (await api('POST /api/admin/email-pictures', { body: { bytes, width } })).path;
}
