import { ApiError } from '#domain/errors.ts';
import { LIMITS } from '#domain/limits.ts';
import { api, request } from '#lib/api/api.ts';

/** A little over what the site's widest picture needs. */
const LONGEST_SIDE = 2000;

const shown = new Map<string, Promise<string>>();
const sending = new Set<Promise<unknown>>();

/** The content security policy allows a picture as data, and not as a blob's address. */
function asDataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(reader.result as string),
      onerror: reject,
    });
    reader.readAsDataURL(blob);
  });
}

/** The path in `content/` of a picture that `file` names from its own folder. */
export function pathOfPicture(file: string, name: string): string {
  const written = name.trim().replaceAll('%20', ' ').replace(/^\.\//, '');
  const steps = /^\/?content\//.test(written) ? [] : file.split('/').slice(0, -1);
  for (const step of written.split('/').filter(Boolean))
    if (step === '..') steps.pop();
    else steps.push(step);
  return steps.join('/');
}

/** Only staff may read one, so it cannot simply be an image's address. */
export function pictureAt(path: string): Promise<string> {
  const fetching = async (): Promise<string> => {
    const bytes = (await request('GET /api/admin/content/picture', {
      query: { file: path },
    })) as unknown as Blob;
    return asDataUrl(new Blob([bytes], { type: /\.svg$/i.test(path) ? 'image/svg+xml' : 'image/jpeg' }));
  };
  const picture = shown.get(path) ?? fetching();
  shown.set(path, picture);
  picture.catch(() => shown.delete(path));
  return picture;
}

function drawn(image: HTMLImageElement, side: number): HTMLCanvasElement {
  const [wide, tall] = [image.naturalWidth || 1200, image.naturalHeight || 600];
  // A drawing has no size of its own to keep to.
  const scale = Math.min(image.src.startsWith('data:image/svg') ? Infinity : 1, side / Math.max(wide, tall));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.ceil(wide * scale),
    height: Math.ceil(tall * scale),
  });
  const pen = canvas.getContext('2d');
  if (pen)
    Object.assign(pen, { imageSmoothingQuality: 'high' }).drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

function hasHoles(canvas: HTMLCanvasElement): boolean {
  return (
    canvas
      .getContext('2d')
      ?.getImageData(0, 0, canvas.width, canvas.height)
      .data.some((value, index) => index % 4 === 3 && value < 255) ?? false
  );
}

/** Drawing it afresh turns it the right way up, and leaves behind the camera's records, location included. */
async function resized(picture: Blob, name: string, mostBytes: number): Promise<string> {
  if (picture.size > LIMITS.chosenPictureBytes)
    throw new ApiError(
      'too_large',
      `A picture can be at most ${LIMITS.chosenPictureBytes / 2 ** 20} MB, and ${name} is larger.`,
    );
  const image = Object.assign(new Image(), { src: await asDataUrl(picture) });
  await image.decode().catch(() => {
    throw new ApiError('invalid', `${name} cannot be read as a picture. Save it as a JPEG, PNG or WebP.`);
  });
  const fits = (url: string): boolean => url.length * 0.75 <= mostBytes;
  for (let side = LONGEST_SIDE; ; side *= 0.8) {
    const canvas = drawn(image, side);
    // A PNG keeps a screenshot sharp and a logo see-through.
    const png = picture.type === 'image/jpeg' ? undefined : canvas.toDataURL('image/png');
    const url = png && (fits(png) || hasHoles(canvas)) ? png : canvas.toDataURL('image/jpeg', 0.84);
    if (fits(url)) return url;
  }
}

/** Resizes a picture, and keeps it with the draft of `file`. */
export async function keepPicture(file: string, picture: Blob): Promise<{ name: string; url: string }> {
  const original = picture instanceof File ? picture.name : 'picture';
  const url = await resized(
    picture,
    original,
    file.startsWith('content/courses/') ? LIMITS.lessonPictureBytes : LIMITS.pictureBytes,
  );
  const { name } = await api('POST /api/admin/content/pictures', {
    body: { file, name: original, bytes: url.slice(url.indexOf(',') + 1) },
  });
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
