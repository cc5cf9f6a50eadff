import type { APIRoute, GetStaticPaths } from 'astro';
import sharp from 'sharp';
import { COLOUR } from '#business';
import { iconPng, png } from '#site/chrome/icon.ts';

export const getStaticPaths: GetStaticPaths = () => ['192', '512'].map((size) => ({ params: { size } }));

/** The home-screen icon: the mark, with the margin that a phone may crop. */
export const GET: APIRoute = async ({ params }) => {
  const margin = Math.round(Number(params.size) * 0.18);
  const icon = await sharp(await iconPng(Number(params.size) - 2 * margin))
    .flatten({ background: COLOUR.paper })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background: COLOUR.paper })
    .png()
    .toBuffer();
  return png(icon);
};
