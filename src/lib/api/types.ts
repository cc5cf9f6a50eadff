import type { JSONParsed } from 'hono/utils/types';
import type * as z from 'zod';
import type { AppRoute } from '#functions/app.ts';

type Routes = { [Route in AppRoute as Route['endpoint']]: Route };

export type Endpoint = keyof Routes;
export type PublicEndpoint = Extract<AppRoute, { access: 'public' }>['endpoint'];

type Part<Key extends Endpoint, Name extends 'params' | 'query' | 'body'> = [
  NonNullable<Routes[Key][Name]>,
] extends [never]
  ? unknown
  : Record<Name, z.input<NonNullable<Routes[Key][Name]>>>;

type Input<Key extends Endpoint> = Part<Key, 'params'> & Part<Key, 'query'> & Part<Key, 'body'>;

/** The arguments after the endpoint: none when the route takes no input. */
export type Arguments<Key extends Endpoint> = unknown extends Input<Key> ? [] : [input: Input<Key>];

export type Reply<Key extends Endpoint> = JSONParsed<z.output<Routes[Key]['reply']>>;

/** What a route takes as its body. A form's values are cast to it, since it is the API that checks them. */
export type Body<Key extends Endpoint> = z.input<NonNullable<Routes[Key]['body']>>;
