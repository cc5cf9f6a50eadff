import { existsSync } from 'node:fs';
import type { Sharp } from 'sharp';
import { ContentError } from '#domain/content/content-error.ts';
import { onDisk } from '../content/content-path.ts';

/** Opens a picture in `content/`, which the file `namedIn` asks for. */
export async function withPicture<Result>(
  namedIn: string,
  name: string,
  use: (picture: Sharp) => Promise<Result>,
): Promise<Result> {
  const file = `content/${name.replace(/^(\.?\/)?(content\/)?/, '')}`;
  if (!existsSync(onDisk(file)))
    throw new ContentError(
      `${namedIn}: there is no picture at ${file}; check its spelling and its capitals.`,
    );
  const { default: sharp } = await import('sharp');
  return use(sharp(onDisk(file), { autoOrient: true })).catch(({ message }: Error) => {
    throw new ContentError(
      `${file} cannot be read as a picture. Save it as a JPEG, PNG or SVG. (${message})`,
    );
  });
}

interface Size {
  width: number;
  height: number;
}

/** As a PNG in base 64: every mail program and PDF can show one, and it holds no script. */
export function readPicture(name: string, within: Size): Promise<Size & { png: string }> {
  return withPicture('content/brand.yaml', name, async (picture) => {
    const sized = picture.resize({ ...within, fit: 'inside' }).png({ palette: true });
    const { data, info } = await sized.toBuffer({ resolveWithObject: true });
    return { width: info.width, height: info.height, png: data.toString('base64') };
  });
}
