import type { IncomingMessage } from 'node:http';
import { OpenAPIHono, type RouteConfig } from '@hono/zod-openapi';
import type { Context, MiddlewareHandler } from 'hono';
import { timeout } from 'hono/timeout';
import { ApiError } from '#domain/errors.ts';
import { wellFormed } from '#domain/text/well-formed.ts';
import { VERSION } from '../config.ts';
import type { Dependencies } from '../dependencies.ts';
import { limitByAddress } from '../rate-limits/by-address.ts';
import { errorReply, errorReplySchema, invalidInput, notAnswering } from './error-reply.ts';
import {
  requireBenefit,
  requireGoodStanding,
  requireIdentity,
  requireMember,
  requireRecentSignIn,
  requireStaff,
} from './guards.ts';
import { limitBody } from './limit-body.ts';
import type { Callers, Route } from './route.ts';

type Caller = Callers[keyof Callers];

interface Env {
  Bindings: { incoming?: IncomingMessage } | undefined;
  Variables: { caller: Caller };
}

/** The Firestore SDK retries for longer than the minute after which Hosting answers with a page of its own. */
const PATIENCE = 55_000;

export type Api = OpenAPIHono<Env>;

/** Serves routes. Each request is limited, authorised, validated and handled, in that order. */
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
  api.use(timeout(PATIENCE, () => notAnswering() as never));
  api.use(limitBody);
  api.onError((error, context) => errorReply(dependencies, error, context));
  api.notFound(({ req }) => {
    throw new ApiError('not_found', `The API has no ${req.method} ${req.path}.`);
  });

  for (const route of routes) {
    api.openapi({ ...describe(route), middleware: admit(dependencies, route) }, async (context) => {
      const valid = (part: 'param' | 'query' | 'json'): never => context.req.valid(part as never);
      const reply = await route.handle(dependencies, {
        caller: context.get('caller'),
        params: valid('param'),
        query: valid('query'),
        body: wellFormed(valid('json')),
        raw: context.req,
      });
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
  const count = route.limit && limitByAddress(route.limit, dependencies.clock);
  return async (context, next) => {
    count?.(addressOf(context));
    context.set('caller', await authorise(dependencies, route, context.req.header('Authorization')));
    await next();
  };
}

async function authorise(
  dependencies: Dependencies,
  { access, needs, recentSignIn, whileSuspended }: Route,
  header?: string,
): Promise<Caller> {
  if (access === 'public') return undefined;
  const identity = await requireIdentity(dependencies, header);
  if (recentSignIn) requireRecentSignIn(identity);
  if (access === 'signed-in') return identity;
  if (access !== 'member') return requireStaff(dependencies, identity, access);
  const member = await requireMember(dependencies, identity);
  if (!whileSuspended) requireGoodStanding(member);
  if (needs) requireBenefit(dependencies, member, needs);
  return member;
}

/** Hosting names the visitor in this header. A direct caller can forge it, so email is limited by recipient too. */
function addressOf({ req, env }: Context<Env>): string {
  const forwarded = req.header('Fastly-Client-IP') ?? req.header('X-Forwarded-For')?.split(',').at(-1);
  return forwarded?.trim().slice(0, 64) ?? env?.incoming?.socket.remoteAddress ?? 'unknown';
}

const TEXT = { schema: { type: 'string' } } as const;

function describe(route: Route): RouteConfig {
  const { endpoint, summary, access, needs, params, query, body, rawBody, reply } = route;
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
        description: 'Done.',
        content: mediaType ? { [mediaType]: TEXT } : { 'application/json': { schema: reply } },
      },
      default: {
        description: 'Refused, or failed.',
        content: { 'application/json': { schema: errorReplySchema } },
      },
    },
  };
}
