import { BlobWriter, TextReader, Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';

export async function zipFile(files) {
  const zip = new ZipWriter(new BlobWriter(), { useWebWorkers: false });
  for (const [name, data] of Object.entries(files))
    await zip.add(name, typeof data === 'string' ? new TextReader(data) : new Uint8ArrayReader(data));
  return new File([await zip.close()], 'export.zip');
}
