import { fieldsIn } from '#domain/publishing/fields.ts';
import { partsOf } from '#domain/publishing/file-parts.ts';
import { keepEmailPicture } from '#features/sales/public.ts';
import { api } from '#lib/api/api.ts';
import { fetchPicture, pathOfPicture } from './pictures.ts';
import type { OpenItem } from './use-draft.ts';

/** Its second group is the picture's name, which is in angle brackets if it has a space. */
const PICTURE = /(!\[(?:\\.|[^\]])*\]\()(<[^>]*>|[^\s)]+)/g;

/** Makes a draft of a broadcast from an article as it is published, with copies of its pictures. Gives the draft's id. */
export async function articleAsEmail({ file, committed: { text }, address = '' }: OpenItem): Promise<string> {
  const field = fieldsIn(file, text).text;
  const cover = field('cover') && `![${field('coverAlt').replace(/[[\]\\]/g, '\\$&')}](<${field('cover')}>)`;
  const written = [cover, partsOf(file, text)?.body].filter(Boolean).join('\n\n');

  const copies = new Map<string, string>();
  for (const [, , name = ''] of written.matchAll(PICTURE)) {
    const path = pathOfPicture(file, name.replace(/^<|>$/g, ''));
    if (!/^<?https?:/.test(name)) copies.set(name, await keepEmailPicture(await fetchPicture(path)));
  }
  const message = written.replace(
    PICTURE,
    (_, opening: string, name: string) => opening + (copies.get(name) ?? name),
  );

  const id = crypto.randomUUID();
  const email = { subject: field('title'), message, buttonLabel: 'Read it on the site', buttonLink: address };
  await api('PUT /api/admin/broadcasts/{id}', {
    params: { id },
    body: { ...email, format: 'markdown', segment: 'everyone', status: 'draft' },
  });
  return id;
}
