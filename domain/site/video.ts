import * as z from 'zod';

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
