import { ApiError } from '#domain/errors.ts';
import { moveBlog, previewBlog } from '#features/publishing/move-in/move-blog.ts';
import { readExport } from '#features/publishing/move-in/sources/read-export.ts';
import { OLD_SITE, wordPressExport } from '#local/bench/wordpress-export.ts';

export const wxrFile = (items) => new File([wordPressExport(items)], 'export.xml');
export const meta = (key, value) =>
  `<wp:postmeta><wp:meta_key>${key}</wp:meta_key><wp:meta_value>${value}</wp:meta_value></wp:postmeta>`;
export const term = (domain, name) => `<category domain="${domain}"><![CDATA[${name}]]></category>`;
export const upload = (name) => `${OLD_SITE}/wp-content/uploads/2020/03/${name}`;
export const attachment = (id, name, more = '') => ({
  id,
  type: 'attachment',
  status: 'inherit',
  more: `<wp:attachment_url>${upload(name)}</wp:attachment_url>${more}`,
});

/** The Blog tab, without its browser. `pictures` holds the bytes of those that can be had, by their old addresses. */
export function moverOf(world, as) {
  async function call(request, body) {
    const reply = (await world.call(request.replace(' ', ' /api/admin/'), { as, body })).body;
    if (reply.error) throw new ApiError(reply.error.code, reply.error.message);
    return reply;
  }
  const watcher = { signal: new AbortController().signal, onProgress() {} };
  const status = () => call('GET move-in');

  async function preview(items, { pictures = {}, bringsBack = false } = {}) {
    const site = {
      plan: (body) => call('POST move-in/plan', body),
      save: (body) => call('POST move-in/posts', body),
      async copyPicture(file, name) {
        if (!pictures[name]) throw new ApiError('not_found', 'It is not there.');
        return (
          await call('POST content/pictures', {
            file,
            name: 'photo',
            bytes: pictures[name].toString('base64'),
          })
        ).name;
      },
    };
    const rows = await previewBlog(
      await readExport(wxrFile(items), world.clock.now()),
      bringsBack,
      site,
      watcher,
    );
    return { rows, run: () => moveBlog(rows, site, watcher) };
  }

  return {
    preview,
    status,
    move: async (...given) => (await preview(...given)).run(),
    /** Asks for all that are waiting, those held back too. */
    publish: async (files) =>
      call('POST move-in/publications', { files: files ?? (await status()).waiting.map(({ file }) => file) }),
  };
}
