import type { APIRoute, GetStaticPaths } from 'astro';
import { downloads } from '#site/guides/downloads.ts';

export const getStaticPaths: GetStaticPaths = () =>
  downloads.map(({ id, bytes }) => ({ params: { name: id }, props: { bytes } }));

export const GET: APIRoute<{ bytes: Buffer }> = ({ props: { bytes } }) =>
  new Response(new Uint8Array(bytes), { headers: { 'Content-Type': 'application/pdf' } });
