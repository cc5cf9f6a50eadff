import { ApiError } from '#domain/errors.ts';
import { LIMITS } from '#domain/limits.ts';

interface Resized {
  name: string;
  url: string;
  /** In base64. */
  bytes: string;
  width: number;
}

/** The content security policy allows a picture as data, and not as a blob's address. */
export function asDataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(reader.result as string),
      onerror: reject,
    });
    reader.readAsDataURL(blob);
  });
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
export async function resized(picture: Blob, mostBytes: number, longestSide: number): Promise<Resized> {
  const name = picture instanceof File ? picture.name : 'picture';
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
  for (let side = longestSide; ; side *= 0.8) {
    const canvas = drawn(image, side);
    // A PNG keeps a screenshot sharp and a logo see-through.
    const png = picture.type === 'image/jpeg' ? undefined : canvas.toDataURL('image/png');
    const url = png && (fits(png) || hasHoles(canvas)) ? png : canvas.toDataURL('image/jpeg', 0.84);
    if (fits(url)) return { url, name, bytes: url.slice(url.indexOf(',') + 1), width: canvas.width };
  }
}
