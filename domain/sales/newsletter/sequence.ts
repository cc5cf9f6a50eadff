import * as z from 'zod';
import { line, requiredLine } from '#domain/text/fields.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { tagKey } from '../leads/tags.ts';

/** The id of the sequence in `content/follow-up.yaml`. */
export const FOLLOW_UP = 'follow-up';

/** `value` is a tag, a download's or an offer's id (`*` for any), or a number of days. Other kinds have none. */
export const triggerSchema = z.object({
  kind: z.enum(['subscribed', 'tag', 'download', 'purchase', 'trial', 'quiet']),
  value: line('What starts it').default(''),
});
export type Trigger = z.output<typeof triggerSchema>;

const goalSchema = z.object({
  kind: z.enum(['none', 'signed-up', 'paying', 'purchase', 'booking', 'tag', 'active']),
  value: line('What stops it').default(''),
});
export type Goal = z.output<typeof goalSchema>;

export const sequenceSchema = z.object({
  name: requiredLine('Name', 100),
  trigger: triggerSchema,
  goal: goalSchema,
  /** While it is off, nobody starts it and those who have wait. */
  isOn: z.boolean(),
});
export type Sequence = z.output<typeof sequenceSchema>;

/** Whether what somebody did is what starts a sequence. */
export function setsOff(cue: Trigger, { kind, value }: Trigger): boolean {
  const takesAny = kind !== 'tag' && value === '*';
  return cue.kind === kind && (takesAny || tagKey(cue.value) === tagKey(value));
}

interface Step {
  /** What stands in `sent` once they have had it. */
  key: string;
  day: number;
}

/** `reached` is the day that their last email had when it went. One that is added before it is not for them. */
export function nextStep<One extends Step>(steps: One[], sent: string[], reached = 0): One | undefined {
  return steps.find(({ key, day }) => day >= reached && !sent.includes(key));
}

/** The gap is counted from the email before, so that after an outage nobody gets several at once. */
export function nextDue(steps: Step[], sent: string[], now: Date, reached?: number): Date | null {
  const next = nextStep(steps, sent, reached);
  const from = reached ?? steps.findLast(({ key }) => sent.includes(key))?.day ?? 0;
  return next ? after(now, Math.max(0, next.day - from) * DAY) : null;
}
