import type { IncomingMessage } from 'node:http';
import { OpenAPIHono, type RouteConfig } from '@hono/zod-openapi';
import type { Context, MiddlewareHandler } from 'hono';
import { ApiError } from '#domain/errors.ts';
import { UNREAD_HEADER } from '#domain/members/inbox/unread.ts';
import { wellFormed } from '#domain/text/well-formed.ts';
import { TIME_ZONE_HEADER } from '#domain/time/format.ts';
import { VERSION } from '../config.ts';
import type { Dependencies } from '../dependencies.ts';
import { limitByCaller, limitByNetwork, type Network } from '../rate-limits/by-address.ts';
import { errorReply, errorReplySchema, invalidInput, notAnswering } from './error-reply.ts';
import { giveUpInOutage, watchForOutage } from './give-up.ts';
import {
  requireBenefit,
  requireGoodStanding,
  requireIdentity,
  requireMember,
  requireRecentSignIn,
  requireStaff,
  type Identity,
} from './guards.ts';
import { limitBody } from './limit-body.ts';
import { allowOwnPages } from './own-address.ts';
import type { Callers, Route } from './route.ts';
import { asksForStream, EVENT_STREAM, streamReply } from './stream-reply.ts';

type Caller = Callers[keyof Callers];

interface Env {
  Bindings: { incoming?: IncomingMessage } | undefined;
  Variables: { givenUp: boolean; caller: Caller };
}

export type Api = OpenAPIHono<Env>;

/** Serves routes. Each request is identified, limited, authorised, validated and handled, in that order. */
export function createApi(dependencies: Dependencies, routes: Route[]): Api {
  const api = new OpenAPIHono<Env>({
    defaultHook(result) {
      if (!result.success) throw invalidInput(result.error.issues);
    },
  });

  api.use((context, next) => {
    context.header('Cache-Control', 'no-store');
    return next();
  });
  // It comes before anything that can refuse, so that the page may read the refusal.
  for (const { endpoint } of routes.filter(({ progress }) => progress)) {
    const [method, path] = endpoint.split(' ') as [string, string];
    api.on([method, 'OPTIONS'], path.replace(/\{(\w+)\}/g, ':$1'), allowOwnPages(dependencies));
  }
  api.use(giveUpInOutage(dependencies));
  api.use(limitBody(routes));
  api.onError((error, context) => errorReply(dependencies, error, context));
  api.notFound(({ req }) => {
    throw new ApiError('not_found', `The API has no ${req.method} ${req.path}.`);
  });

  // A stream's work goes on after the middleware has returned.
  const unlessOutage = watchForOutage(dependencies);

  for (const route of routes) {
    api.openapi({ ...describe(route), middleware: admit(dependencies, route) }, async (context) => {
      // The caller has been told that it failed, and may have sent something newer since.
      if (context.get('givenUp')) throw notAnswering();
      const valid = (part: 'param' | 'query' | 'json'): never => context.req.valid(part as never);
      const request = {
        caller: context.get('caller'),
        params: valid('param'),
        query: valid('query'),
        body: wellFormed(valid('json')),
        raw: context.req,
      };
      const { progress } = route;
      if (progress && asksForStream(context))
        return streamReply(dependencies, context, async (send) => {
          const tell = (event: unknown): void => send(progress.parse(event));
          const work = Promise.resolve(route.handle(dependencies, { ...request, tell }));
          return route.reply.parse(await unlessOutage(work));
        });
      const reply = await route.handle(dependencies, { ...request, tell: () => undefined });
      if (reply instanceof Response) return context.newResponse(reply.body, reply);
      return context.json(route.reply.parse(reply));
    });
  }

  api.openAPIRegistry.registerComponent('securitySchemes', 'firebaseIdToken', {
    type: 'http',
    scheme: 'bearer',
  });
  api.doc31('/api/openapi.json', {
    openapi: '3.1.0',
    info: { title: `${dependencies.catalogue.site.name} API`, version: VERSION },
  });
  return api;
}

function admit(dependencies: Dependencies, route: Route): MiddlewareHandler<Env> {
  const { limit, access } = route;
  const countVisitor = limit && limitByNetwork(limit, dependencies.clock);
  const countPerson = limit && limitByCaller(limit, dependencies.clock, 'You have');
  return async (context, next) => {
    if (access === 'public') countVisitor?.(networkOf(context));
    else {
      const identity = await requireIdentity(dependencies, context.req.header('Authorization'));
      countPerson?.(identity.id);
      const caller = await authorise(dependencies, route, access, identity);
      context.set('caller', caller);
      if (caller && 'timeZone' in caller) {
        context.header(TIME_ZONE_HEADER, caller.timeZone);
        context.header(UNREAD_HEADER, String(caller.unread));
      }
    }
    await next();
  };
}

async function authorise(
  dependencies: Dependencies,
  { needs, role, recentSignIn, whileSuspended }: Route,
  access: Exclude<keyof Callers, 'public'>,
  identity: Identity,
): Promise<Caller> {
  if (recentSignIn) requireRecentSignIn(identity);
  if (access === 'signed-in') return identity;
  if (access !== 'member') return requireStaff(dependencies, identity, access);
  const member = await requireMember(dependencies, identity);
  if (!whileSuspended) requireGoodStanding(member);
  if (role && !member.roles.includes(role))
    throw new ApiError('forbidden', `This account is not a ${role}’s.`);
  if (needs) requireBenefit(dependencies, member, needs);
  return member;
}

/** Google's front end appends whoever connected to `X-Forwarded-For`, so only its last entry cannot be forged. */
function networkOf({ req, env }: Context<Env>): Network {
  return {
    claimed: req.header('Fastly-Client-IP'),
    peer: req.header('X-Forwarded-For')?.split(',').at(-1)?.trim() ?? env?.incoming?.socket.remoteAddress,
  };
}

const TEXT = { schema: { type: 'string' } } as const;

function describe(route: Route): RouteConfig {
  const { endpoint, summary, access, needs, params, query, body, rawBody, reply, progress } = route;
  const mediaType = reply.meta()?.mediaType as string | undefined;
  const [method, path] = endpoint.split(' ') as [string, string];
  return {
    method: method.toLowerCase() as RouteConfig['method'],
    path,
    summary,
    description: `Access: ${access}${needs ? `, with ${needs} in the plan` : ''}.`,
    security: access === 'public' ? [] : [{ firebaseIdToken: [] }],
    request: {
      params,
      query,
      // Unless it is required, a request with no body skips validation.
      body: rawBody
        ? { content: { [rawBody]: TEXT } }
        : body && { required: true, content: { 'application/json': { schema: body } } },
    },
    responses: {
      200: {
        description: progress
          ? 'Done. A stream has `progress` events, and then a `reply` or an `error`.'
          : 'Done.',
        content: {
          ...(mediaType ? { [mediaType]: TEXT } : { 'application/json': { schema: reply } }),
          ...(progress && { [EVENT_STREAM]: { schema: progress } }),
        },
      },
      default: {
        description: 'Refused, or failed.',
        content: { 'application/json': { schema: errorReplySchema } },
      },
    },
  };
}
