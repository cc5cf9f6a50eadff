import type * as z from 'zod';
import type { Conditions } from '#domain/content/conditions.ts';
import type { Facts } from '#domain/content/facts.ts';
import { parseYaml } from '#domain/content/parse-yaml.ts';
import { withoutSamples } from '#domain/content/samples.ts';
import { pricingSchema, type Pricing } from '#domain/members/billing/pricing-schema.ts';
import { claimsSchema, type Claims } from '#domain/site/claims.ts';
import { siteSchema, type Site } from '#domain/site/site.ts';
import { conditionsOf, factsOf } from './facts-of.ts';

export interface Content {
  site: Site;
  pricing: Pricing;
  claims: Claims;
  facts: Facts;
  conditions: Conditions;
  /** Reads `content/NAME.yaml`, with its `{facts}` filled in. */
  read: <Schema extends z.ZodType>(name: string, schema: Schema) => z.output<Schema>;
}

/** The one way into `content/`, for pages and for the API's catalogue alike. */
export function openContent(textOf: (file: string) => string, { samples }: { samples: boolean }): Content {
  function parse<Schema extends z.ZodType>(
    name: string,
    schema: Schema,
    facts?: Facts,
    conditions?: Conditions,
  ): z.output<Schema> {
    const file = `content/${name}.yaml`;
    const data = parseYaml(file, textOf(file), schema, facts, conditions);
    return samples ? data : withoutSamples(data);
  }
  // These files hold the facts and may quote them too, so they are read twice.
  const [site, pricing] = [parse('site', siteSchema), parse('plans', pricingSchema)];
  const facts = factsOf(site, pricing, parse('claims', claimsSchema));
  const conditions = conditionsOf(site, pricing);
  const read: Content['read'] = (name, schema) => parse(name, schema, facts, conditions);
  return {
    site: read('site', siteSchema),
    pricing: read('plans', pricingSchema),
    claims: read('claims', claimsSchema),
    facts,
    conditions,
    read,
  };
}
