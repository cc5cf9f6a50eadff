import { LIMITS } from '#domain/limits.ts';
import { api, request } from '#lib/api/api.ts';
import { asDataUrl, resized } from '#lib/resize-picture.ts';

/** A little over what the site's widest picture needs. */
const LONGEST_SIDE = 2000;

const shown = new Map<string, Promise<string>>();
const sending = new Set<Promise<unknown>>();

/** The path in `content/` of a picture that `file` names from its own folder. */
export function pathOfPicture(file: string, name: string): string {
  const written = name.trim().replaceAll('%20', ' ').replace(/^\.\//, '');
  const steps = /^\/?content\//.test(written) ? [] : file.split('/').slice(0, -1);
  for (const step of written.split('/').filter(Boolean))
    if (step === '..') steps.pop();
    else steps.push(step);
  return steps.join('/');
}

export async function fetchPicture(path: string): Promise<Blob> {
  const bytes = (await request('GET /api/admin/content/picture', {
    query: { file: path },
  })) as unknown as Blob;
  return new Blob([bytes], { type: /\.svg$/i.test(path) ? 'image/svg+xml' : 'image/jpeg' });
}

/** Only staff may read one, so it cannot simply be an image's address. */
export function pictureAt(path: string): Promise<string> {
  const picture = shown.get(path) ?? fetchPicture(path).then(asDataUrl);
  shown.set(path, picture);
  picture.catch(() => shown.delete(path));
  return picture;
}

/** Resizes a picture, and keeps it with the draft of `file`. */
export async function keepPicture(file: string, picture: Blob): Promise<{ name: string; url: string }> {
  const mostBytes = file.startsWith('content/courses/') ? LIMITS.lessonPictureBytes : LIMITS.pictureBytes;
  const { url, name: original, bytes } = await resized(picture, mostBytes, LONGEST_SIDE);
  const { name } = await api('POST /api/admin/content/pictures', { body: { file, name: original, bytes } });
  return { name, url };
}

/** Keeps a picture with the draft of `file`, and hands `place` the name by which that can show it. */
export async function addPicture(file: string, picture: Blob, place: (name: string) => void): Promise<void> {
  const sent = keepPicture(file, picture).then(({ name, url }) => {
    shown.set(pathOfPicture(file, name), Promise.resolve(url));
    place(name);
  });
  sending.add(sent);
  await sent.finally(() => sending.delete(sent));
}

export async function picturesSent(): Promise<void> {
  await Promise.allSettled(sending);
}
