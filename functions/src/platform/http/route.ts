import * as z from 'zod';
import type { Member, OutsideRole } from '#domain/members/account/member.ts';
import type { Benefit } from '#domain/members/billing/benefits.ts';
import type { StaffAccess } from '#domain/members/staff/roles.ts';
import type { StaffMember } from '#domain/members/staff/staff-member.ts';
import type { Part } from '#domain/site/parts.ts';
import type { Dependencies } from '../dependencies.ts';
import type { RateLimit } from '../rate-limits/by-address.ts';
import type { Identity } from './guards.ts';

type Endpoint = `${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /api/${string}`;

/** Who may call a route, and what its handler is then told about them. A staff role admits those that include it. */
export type Callers = { public: undefined; 'signed-in': Identity; member: Member } & Record<
  StaffAccess,
  StaffMember
>;

type Input = z.ZodType | undefined;
type Parsed<Schema extends Input> = Schema extends z.ZodType ? z.output<Schema> : undefined;

/** The request as it arrived. */
interface RawRequest {
  header(name: string): string | undefined;
  text(): Promise<string>;
}

/** The `reply` of a route that has nothing to say but that it worked. */
export const done = z.object({});
export type Done = z.output<typeof done>;

/** The `reply` of a route whose handler returns its own `Response`, such as a file or a redirect. */
export function rawReply(mediaType: string): z.ZodType<Response, Response> {
  return z.custom<Response>().meta({ mediaType });
}

export interface Route<
  Key extends Endpoint = Endpoint,
  Access extends keyof Callers = keyof Callers,
  Params extends z.ZodObject | undefined = z.ZodObject | undefined,
  Query extends z.ZodObject | undefined = z.ZodObject | undefined,
  Body extends Input = Input,
  Reply extends z.ZodType = z.ZodType,
  Progress extends Input = Input,
> {
  /** Such as `PUT /api/things/{id}`. The browser calls the route by this same string. */
  endpoint: Key;
  summary: string;
  access: Access;
  /** What the member's plan must include. Without it, a lapsed member may call the route too. */
  needs?: Access extends 'member' ? Benefit : never;
  /** What the member must also be. */
  role?: Access extends 'member' ? OutsideRole : never;
  /** It exists only while this part is offered, where its feature as a whole is always there. */
  part?: Part;
  /** Admits a suspended member, who may still cancel, export and delete. */
  whileSuspended?: Access extends 'member' ? true : never;
  /** Refuses a sign-in from more than a few minutes ago, so that an unattended screen is not enough. */
  recentSignIn?: Access extends 'public' ? never : true;
  /** Why a staff route leaves no audit entry. Without it, one that changes anything must leave one. */
  unaudited?: Access extends StaffAccess ? string : never;
  /** For each person who is signed in, or each network of visitors. A public write must have one. */
  limit?: RateLimit;
  /** For a body that may be over the usual limit. Its endpoint can have no parameters. */
  bodyBytes?: number;
  params?: Params;
  query?: Query;
  body?: Body;
  /** In place of `body`: the media type of a body that the handler reads for itself, with `raw.text()`. */
  rawBody?: string;
  /** Only the fields named here leave the server. Dates go as ISO strings. */
  reply: Reply;
  /** What the handler may `tell` a caller who asks for a stream, ahead of the reply. The route must be safe to repeat. */
  progress?: Progress;
  handle(
    dependencies: Dependencies,
    request: {
      caller: Callers[Access];
      params: Parsed<Params>;
      query: Parsed<Query>;
      body: Parsed<Body>;
      raw: RawRequest;
      /** For a plain request it does nothing. */
      tell: (progress: z.input<NonNullable<Progress>>) => void;
    },
  ): Promise<z.input<Reply>> | z.input<Reply>;
}

export function defineRoute<
  const Key extends Endpoint,
  Access extends keyof Callers,
  Reply extends z.ZodType,
  Params extends z.ZodObject | undefined = undefined,
  Query extends z.ZodObject | undefined = undefined,
  Body extends Input = undefined,
  Progress extends Input = undefined,
>(
  route: Route<Key, Access, Params, Query, Body, Reply, Progress>,
): NoInfer<Route<Key, Access, Params, Query, Body, Reply, Progress>> {
  return route;
}
