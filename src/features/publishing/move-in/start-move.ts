import { api, request } from '#lib/api/api.ts';
import { keepPicture } from '../editing/pictures.ts';
import { pictureFinder, type PictureFinder } from './find-pictures.ts';
import { moveBlog, previewBlog, type Row, type Site, type Watcher } from './move-blog.ts';
import type { OldBlog } from './sources/old-blog.ts';
import { readExport } from './sources/read-export.ts';
import { openZip } from '#lib/files/zip.ts';

export interface Choices {
  file: File;
  uploads: File | undefined;
  address: string | undefined;
  mayFetch: boolean;
  bringsBack: boolean;
}

export interface Move extends Pick<OldBlog, 'source' | 'leftBehind'>, Pick<PictureFinder, 'whereIs'> {
  rows: Row[];
  run: (watcher: Watcher) => Promise<Row[]>;
}

async function fetchOld(address: string): Promise<Blob> {
  return (await request('GET /api/admin/move-in/picture', { query: { address } })) as unknown as Blob;
}

/** Reads what was chosen, as far as the preview. */
export async function startMove(choices: Choices, watcher: Watcher): Promise<Move> {
  const read = await readExport(choices.file, new Date());
  const blog = { ...read, address: read.address ?? choices.address };
  const finder = pictureFinder(
    choices.uploads ? await openZip(choices.uploads) : [],
    choices.mayFetch ? fetchOld : undefined,
  );
  const site: Site = {
    plan: (body) => api('POST /api/admin/move-in/plan', { body }),
    save: (body) => api('POST /api/admin/move-in/posts', { body }),
    copyPicture: async (file, address) => (await keepPicture(file, await finder.get(address))).name,
  };
  const rows = await previewBlog(blog, choices.bringsBack, site, watcher);
  return { ...blog, rows, whereIs: finder.whereIs, run: (watching) => moveBlog(rows, site, watching) };
}
