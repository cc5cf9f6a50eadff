import type { APIRoute } from 'astro';
import { absolute } from '#site/structured-data.ts';

// Member and admin pages are not barred here: a crawler has to fetch one to see its "noindex".
export const GET: APIRoute = () =>
  new Response(`User-agent: *\nDisallow: /api/\n\nSitemap: ${absolute('/sitemap-index.xml')}\n`);
