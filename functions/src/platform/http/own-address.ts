// Hosting holds a reply back until it is whole, so a browser asks for a stream at the function's own address.
import type { MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import * as z from 'zod';
import { REGION } from '#business';
import { UNREAD_HEADER } from '#domain/members/inbox/unread.ts';
import { TIME_ZONE_HEADER } from '#domain/time/format.ts';
import type { Dependencies } from '../dependencies.ts';
import { defineRoute } from './route.ts';

export const readStreamAddress = defineRoute({
  endpoint: 'GET /api/stream-address',
  summary:
    'What to put before a route’s path when asking for a stream. It is empty if the site itself can stream.',
  access: 'public',
  reply: z.object({ address: z.string() }),
  handle: ({ projectId }) => ({
    address: projectId ? `https://${REGION}-${projectId}.cloudfunctions.net/api` : '',
  }),
});

/** The origins from which a project's pages are served. */
export function siteOrigins(siteAddresses: string[], projectId: string | undefined): string[] {
  const hosted = projectId ? [`https://${projectId}.web.app`, `https://${projectId}.firebaseapp.com`] : [];
  return [...new Set([...siteAddresses, ...hosted].map((address) => new URL(address).origin))];
}

/** Lets the site's own pages, and no others, call a route from their origin. */
export function allowOwnPages({ catalogue, linkTo, projectId }: Dependencies): MiddlewareHandler {
  return cors({
    origin: siteOrigins([catalogue.site.url, linkTo('/')], projectId),
    allowHeaders: ['Authorization', 'Content-Type'],
    exposeHeaders: [TIME_ZONE_HEADER, UNREAD_HEADER],
    maxAge: 7200,
  });
}
