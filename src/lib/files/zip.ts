import { BlobReader, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { ApiError } from '#domain/errors.ts';

export interface Zipped {
  path: string;
  size: number;
  blob: () => Promise<Blob>;
}

/** A Mac adds a hidden twin of each file. */
const HIDDEN = /(^|\/)(__MACOSX\/|\._)/;

function refuse(why: string): never {
  throw new ApiError('invalid', why);
}

async function unpack(entry: FileEntry): Promise<Blob> {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const [blob] = await Promise.all([new Response(readable).blob(), entry.getData(writable)]).catch(() =>
    refuse(`${entry.filename} cannot be unpacked. The zip may be damaged, or have a password.`),
  );
  return blob;
}

/** Reads only a zip's list of files, and then each when it is asked for. So it may be far larger than memory. */
export async function openZip(file: File): Promise<Zipped[]> {
  // The content security policy allows no worker from a blob, so it uses the browser's own decompression.
  const entries = await new ZipReader(new BlobReader(file), { useWebWorkers: false })
    .getEntries()
    .catch(() => refuse(`${file.name} is not a whole zip file. Download it again.`));
  return entries.flatMap((entry) => {
    const path = entry.filename.replaceAll('\\', '/').normalize();
    return entry.directory || HIDDEN.test(path)
      ? []
      : { path, size: entry.uncompressedSize, blob: () => unpack(entry) };
  });
}
