import * as z from 'zod';
import type { MembershipStatus } from '#domain/members/billing/membership.ts';
import { requiredLine } from '#domain/text/fields.ts';
import type { Stage } from '../leads/score.ts';
import { tagKey } from '../leads/tags.ts';
import { isGeneral, MOST_RULES, planOfSegment } from './broadcasts/segments.ts';
import { QUIET_DAYS } from './quiet.ts';

const ruleSchema = z.object({
  /** `or` is another way to meet the rule before it. `not` leaves out everybody who meets it. */
  join: z.enum(['and', 'or', 'not']).default('and'),
  kind: z.enum(['tag', 'plan', 'stage', 'source', 'purchase', 'activity']),
  /** For a purchase, an offer's id or `*` for any. For activity, such as `active-30` or `quiet-90`. */
  value: requiredLine('What a rule looks for'),
});

export type Rule = z.output<typeof ruleSchema>;

/** One of the ready-made segments, narrowed by rules. */
export const audienceSchema = z.object({
  segment: z.string('The segment is required'),
  rules: z.array(ruleSchema).max(MOST_RULES, `A segment can have at most ${MOST_RULES} rules`).default([]),
});

export type Audience = z.output<typeof audienceSchema>;

/** What a segment can ask about a subscriber. */
export interface Reader {
  tags: string[];
  stage: Stage;
  source: string;
  /** The ids of the offers that they have bought. */
  bought: string[];
  quietDays: number;
  isMember: boolean;
  membership: { status: MembershipStatus; plan: string } | null;
}

const trait = (kind: Rule['kind'] | 'segment', value: string): string => `${kind}:${tagKey(value)}`;

/** Everything that is true of them, in the words that `testOf` uses. */
export function traitsOf({ tags, stage, source, bought, quietDays, isMember, membership }: Reader): string[] {
  const isLapsed = membership?.status === 'canceled' || membership?.status === 'none';
  const segments = {
    everyone: true,
    leads: !isMember,
    'hot-leads': !isMember && (stage === 'hot' || stage === 'qualified'),
    members: isMember,
    trialing: membership?.status === 'trialing',
    active: membership?.status === 'active',
    lapsed: isLapsed,
  };
  return [
    ...Object.entries(segments).flatMap(([segment, isIn]) => (isIn ? trait('segment', segment) : [])),
    ...tags.map((tag) => trait('tag', tag)),
    ...(membership && !isLapsed ? [trait('plan', membership.plan)] : []),
    trait('stage', stage),
    trait('source', source),
    ...(bought.length > 0 ? ['*', ...bought] : []).map((offer) => trait('purchase', offer)),
    ...QUIET_DAYS.map((days) => trait('activity', `${quietDays < days ? 'active' : 'quiet'}-${days}`)),
  ];
}

/** Somebody is in an audience who has one trait from each list in `needs`, and none from `bars`. */
export function testOf({ segment, rules }: Audience): { needs: string[][]; bars: string[] } {
  const chosen = isGeneral(segment)
    ? [[trait('segment', segment)]]
    : [[trait('segment', 'active')], [trait('plan', planOfSegment(segment))]];
  const [needs, bars]: [string[][], string[]] = [[], []];
  let last: string[] | undefined;
  for (const { join, kind, value } of rules) {
    if (join === 'not') last = bars;
    else if (join === 'and' || !last) needs.push((last = []));
    last.push(trait(kind, value));
  }
  return { needs: [...chosen, ...needs], bars };
}
