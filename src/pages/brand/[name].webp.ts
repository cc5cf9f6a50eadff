import type { APIRoute, GetStaticPaths } from 'astro';
import { founder } from '#site/stories/stories.ts';
import { withPicture } from '#tooling/business/read-picture.ts';

export const getStaticPaths: GetStaticPaths = () => (founder.photo ? [{ params: { name: 'founder' } }] : []);

/** Cut to a square round what draws the eye, and without the camera's record of where it was taken. */
export const GET: APIRoute = async () => {
  const bytes = await withPicture('content/founder.yaml', founder.photo ?? '', (photo) =>
    photo.resize(640, 640, { position: 'attention' }).webp({ quality: 70 }).toBuffer(),
  );
  return new Response(new Uint8Array(bytes), { headers: { 'Content-Type': 'image/webp' } });
};
