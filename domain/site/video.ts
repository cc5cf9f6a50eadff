import * as z from 'zod';
import { paths } from './paths.ts';

/** The players that the site's content security policy lets a page embed. */
export const PLAYERS = { youTube: 'https://www.youtube-nocookie.com', vimeo: 'https://player.vimeo.com' };

const YOUTUBE =
  /^(?:(?:https?:\/\/)?(?:\w+\.)?(?:youtu\.be\/|youtube(?:-nocookie)?\.com\/(?:embed\/|live\/|shorts\/|watch\?(?:.*&)?v=)))?([\w-]{11})(?:[?&#].*)?$/;
const VIMEO =
  /^(?:https?:\/\/)?(?:\w+\.)?vimeo\.com\/(?:video\/)?(\d+)(?:(?:\/|\?h=)([0-9a-f]+))?(?:[?&#].*)?$/;

/** A YouTube id, or a YouTube or Vimeo link, read as the address of a player that starts at once. */
export const videoPlayer = z
  .string()
  .trim()
  .transform((written, context) => {
    const [, youTube] = YOUTUBE.exec(written) ?? [];
    if (youTube) return `${PLAYERS.youTube}/embed/${youTube}?autoplay=1&rel=0`;
    const [, vimeo, unlisted] = VIMEO.exec(written) ?? [];
    if (vimeo) return `${PLAYERS.vimeo}/video/${vimeo}?autoplay=1&dnt=1${unlisted ? `&h=${unlisted}` : ''}`;
    context.addIssue(`must be a link to a video on YouTube or Vimeo, not "${written}"`);
    return z.NEVER;
  });

/** As `videoPlayer`, or the word `tour` for the recording of the product that `npm run showcase` makes. */
export const videoOrTour = z.string().transform((written, context) => {
  if (written.trim().toLowerCase() === 'tour') return paths.tour('tour.mp4');
  const { data, error } = videoPlayer.safeParse(written);
  if (error) context.addIssue(error.issues.map(({ message }) => message).join());
  return data ?? z.NEVER;
});
