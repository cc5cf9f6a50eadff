import type { APIRoute } from 'astro';
import { COLOUR } from '#business';
import { paths } from '#domain/site/paths.ts';
import { site } from '#site/content.ts';

export const GET: APIRoute = () =>
  Response.json({
    name: site.name,
    description: site.tagline,
    id: paths.dashboard,
    start_url: paths.dashboard,
    scope: '/',
    display: 'standalone',
    background_color: COLOUR.paper,
    theme_color: COLOUR.paper,
    icons: [192, 512].flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `/icons/${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
    shortcuts: [
      { name: 'Daily Practice', url: paths.practice },
      { name: 'Journal', url: paths.journal },
      { name: 'Inbox', url: paths.inbox },
    ],
  });
