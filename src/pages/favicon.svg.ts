import type { APIRoute } from 'astro';
import { markSvg } from '#site/chrome/icon.ts';

export const GET: APIRoute = () => new Response(markSvg, { headers: { 'Content-Type': 'image/svg+xml' } });
