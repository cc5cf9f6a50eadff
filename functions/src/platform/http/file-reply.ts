import { slugify } from '#domain/text/words.ts';

/** A file for the browser to save. `name` may be anything that a person typed. */
export function fileReply(
  content: string | Uint8Array<ArrayBuffer>,
  { name, extension, type }: { name: string; extension: string; type: string },
): Response {
  const stem = [...slugify(name)].slice(0, 80).join('') || 'document';
  return new Response(content, {
    headers: {
      'Content-Type': type,
      'Content-Disposition': `attachment; filename*=UTF-8''${encodeURIComponent(stem)}.${extension}`,
      'Cache-Control': 'no-store',
    },
  });
}
