import type { JSONParsed } from 'hono/utils/types';
import type * as z from 'zod';
import type { AppRoute } from '#functions/app.ts';

type Routes = { [Route in AppRoute as Route['endpoint']]: Route };

export type Endpoint = keyof Routes;
export type PublicEndpoint = Extract<AppRoute, { access: 'public' }>['endpoint'];

/** The POSTs among them take in their body what must stay out of an address. */
export type ReadEndpoint =
  | Extract<Endpoint, `GET ${string}`>
  | 'POST /api/search'
  | 'POST /api/admin/segment-counts'
  | 'POST /api/admin/broadcast-previews'
  | 'POST /api/journal/search'
  | 'POST /api/voice/compose';
export type WriteEndpoint = Exclude<Endpoint, ReadEndpoint>;
export type PagedEndpoint = {
  [Key in ReadEndpoint]: Reply<Key> extends { nextCursor: string | null } ? Key : never;
}[ReadEndpoint];

/** The name, if nothing under it is required, can be left out. */
type Slot<Name extends string, Value> = object extends Value
  ? Partial<Record<Name, Value>>
  : Record<Name, Value>;

type Part<Key extends Endpoint, Name extends 'params' | 'query' | 'body'> = [
  NonNullable<Routes[Key][Name]>,
] extends [never]
  ? unknown
  : Slot<Name, z.input<NonNullable<Routes[Key][Name]>>>;

export type Input<Key extends Endpoint> = Part<Key, 'params'> & Part<Key, 'query'> & Part<Key, 'body'>;

export type OptionalIfEmpty<Given> = object extends Given ? [input?: Given] : [input: Given];

/** The arguments after the endpoint. */
export type Arguments<Key extends Endpoint> = unknown extends Input<Key> ? [] : OptionalIfEmpty<Input<Key>>;

export type Reply<Key extends Endpoint> = JSONParsed<z.output<Routes[Key]['reply']>>;

/** What a route takes as its body. A form's values are cast to it, since it is the API that checks them. */
export type Body<Key extends Endpoint> = z.input<NonNullable<Routes[Key]['body']>>;

type ProgressSchema<Key extends Endpoint> = NonNullable<Routes[Key]['progress']>;

/** The routes that tell of their progress. */
export type StreamEndpoint = {
  [Key in Endpoint]: [ProgressSchema<Key>] extends [never] ? never : Key;
}[Endpoint];

export type Progress<Key extends Endpoint> = JSONParsed<z.output<ProgressSchema<Key>>>;
