import { STAGES } from '#domain/sales/leads/score.ts';
import { segmentsFor } from '#domain/sales/newsletter/broadcasts/segments.ts';
import { QUIET_DAYS } from '#domain/sales/newsletter/quiet.ts';
import type { Audience, Rule } from '#domain/sales/newsletter/rules.ts';
import { capitalise } from '#domain/text/words.ts';
import { labelsOf, type Choices } from '../writing/choices.tsx';

export const JOINS: Record<Rule['join'], string> = { and: 'and', or: 'or', not: 'but not' };

export const KINDS: Record<Rule['kind'], string> = {
  tag: 'Tag',
  plan: 'Plan',
  stage: 'Stage',
  source: 'Source',
  purchase: 'Bought',
  activity: 'Activity',
};

/** What a rule of this kind can look for, by value. A tag or a source is typed. */
export function valuesOf(kind: Rule['kind'], { plans, offers }: Choices): Record<string, string> | undefined {
  const lists: Partial<Record<Rule['kind'], Record<string, string>>> = {
    plan: labelsOf(plans),
    stage: Object.fromEntries(STAGES.map((stage) => [stage, capitalise(stage)])),
    purchase: { '*': 'Anything', ...labelsOf(offers) },
    activity: Object.fromEntries([
      ...QUIET_DAYS.map((days) => [`active-${days}`, `In the last ${days} days`] as const),
      ...QUIET_DAYS.map((days) => [`quiet-${days}`, `None for ${days} days`] as const),
    ]),
  };
  return lists[kind];
}

export function describeAudience({ segment, rules }: Audience, choices: Choices): string {
  const narrowing = rules.map(({ join, kind, value }, index) => {
    const joint = index === 0 && join !== 'not' ? 'with' : JOINS[join];
    return `${joint} ${KINDS[kind].toLowerCase()} “${valuesOf(kind, choices)?.[value] ?? value}”`;
  });
  return [segmentsFor(choices.plans)[segment] ?? 'Members on a former plan', ...narrowing].join(' ');
}
