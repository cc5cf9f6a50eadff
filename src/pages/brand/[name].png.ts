import type { APIRoute, GetStaticPaths } from 'astro';
import { PICTURES } from '#business';
import { iconPng, png } from '#site/chrome/icon.ts';

export const getStaticPaths: GetStaticPaths = () =>
  Object.entries(PICTURES).flatMap(([name, one]) =>
    one ? { params: { name }, props: { png: one.png } } : [],
  );

export const GET: APIRoute<{ png: string }> = async ({ params, props }) =>
  png(params.name === 'icon' ? await iconPng(96) : Buffer.from(props.png, 'base64'));
