import { ApiError } from '#domain/errors.ts';
import { LIMITS } from '#domain/limits.ts';
import { MOST_POSTS } from '#domain/publishing/move-in/post.ts';
import { formatCount, plural } from '#domain/text/counts.ts';
import { readGhost } from './ghost.ts';
import { refuse, type OldBlog } from './old-blog.ts';
import { readSubstack } from './substack.ts';
import { readWordPress } from './wordpress.ts';
import { openZip, type Zipped } from '#lib/files/zip.ts';

const NO_EXPORT =
  'This is not the export of a blog. Choose WordPress’s .xml file, Substack’s .zip or Ghost’s .json.';

function requireSmallEnough(files: { size: number }[]): void {
  if (files.reduce((sum, { size }) => sum + size, 0) > LIMITS.blogExportBytes)
    throw new ApiError(
      'too_large',
      `An export can be at most ${LIMITS.blogExportBytes / 2 ** 20} MB. WordPress can export a few years at a time.`,
    );
}

/** WordPress.com zips its export, in several parts if it is large, and people zip the others to send them. */
async function readZipped(files: Zipped[], now: Date): Promise<OldBlog> {
  const named = (name: RegExp): Zipped[] => {
    const found = files.filter(({ path }) => name.test(path));
    requireSmallEnough(found);
    return found;
  };
  const [list] = named(/(^|\/)posts\.csv$/i);
  if (list) return readSubstack(list, named(/\.html$/i), now);
  const parts = named(/\.xml$/i);
  if (parts.length > 0) return readWordPress(await Promise.all(parts.map((part) => part.blob())), now);
  const [json] = named(/\.json$/i);
  return json ? readGhost(await json.blob(), now) : refuse(NO_EXPORT);
}

async function readAny(file: File, now: Date): Promise<OldBlog> {
  const opening = (await file.slice(0, 4096).text()).trimStart();
  if (opening.startsWith('PK')) return readZipped(await openZip(file), now);
  if (opening.startsWith('{')) return readGhost(file, now);
  if (opening.includes('post_id') && !opening.includes('<'))
    refuse('Choose the whole of Substack’s zip, since posts.csv does not hold the posts’ text.');
  return /<\?xml|<rss/.test(opening) || /\.xml$/i.test(file.name)
    ? readWordPress([file], now)
    : refuse(NO_EXPORT);
}

/** Tells the source by what is in the file, whatever it is called. */
export async function readExport(file: File, now: Date): Promise<OldBlog> {
  requireSmallEnough([file]);
  const blog = await readAny(file, now);
  const posts = [...new Map(blog.posts.map((post) => [post.key, post])).values()];
  if (posts.length === 0) refuse(`This ${blog.source} export has no posts or pages.`);
  if (posts.length > MOST_POSTS)
    refuse(
      `This export has ${plural(posts.length, 'post')}, and ${formatCount(MOST_POSTS)} can be moved at once.`,
    );
  return { ...blog, posts };
}
