import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { ApiError } from '#domain/errors.ts';
import { LIMITS } from '#domain/limits.ts';

const measure = bodyLimit({
  maxSize: LIMITS.bodyBytes,
  onError() {
    throw new ApiError('too_large', `A request can be at most ${LIMITS.bodyBytes / 1024} kB.`);
  },
});

/** Hono's check opens the body as a web stream, which is slow, so a request that is plainly small goes round it. */
export const limitBody: MiddlewareHandler = (context, next) => {
  const { req } = context;
  const declaresLittle =
    Number(req.header('Content-Length')) <= LIMITS.bodyBytes && !req.header('Transfer-Encoding');
  return req.method === 'GET' || declaresLittle ? next() : measure(context, next);
};
