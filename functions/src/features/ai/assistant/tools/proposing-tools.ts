import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { MAX_LINE } from '#domain/ai/ai-coach/plan-parts.ts';
import { planSchema } from '#domain/ai/ai-coach/plan.ts';
import { linesIn, PLAN_LISTS, swapLine } from '#domain/ai/ai-coach/swap-line.ts';
import { describeSession } from '#domain/calendar/booking/when.ts';
import { describeTerms } from '#domain/calendar/one-to-ones/notice.ts';
import { sessionTypesOf } from '#domain/calendar/one-to-ones/session-types.ts';
import { ApiError } from '#domain/errors.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { formatAmount } from '#domain/progress/outcomes/categories.ts';
import { outcomeFormSchema } from '#domain/progress/outcomes/outcome.ts';
import { line, paragraphs, requiredLine } from '#domain/text/fields.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import { formatDate } from '#domain/time/format.ts';
import { wallTime } from '#domain/time/wall-clock.ts';
import { readLoggedOutcomes } from '#functions/features/progress/public.ts';
import { requireValid } from '#platform/http/operate.ts';
import { requireFound } from '#platform/store/records.ts';
import { memoryText } from '../memories.ts';
import { freeTimes } from './coaching-tools.ts';
import { requirePlan } from './progress-tools.ts';
import { defineTool, type Finding } from './tool.ts';

// Each of these only words a card. `carry-out.ts` acts on it, when the member confirms.

export const actionFields = z.object({ text: requiredLine('An action', 300), dueOn: calendarDate });
export const swapFields = z.object({
  list: z.enum(PLAN_LISTS),
  remove: line('A line', MAX_LINE).describe('The line to take out, word for word, or empty.'),
  add: line('A line', MAX_LINE).describe(
    'The line to put in, or empty. A daily one starts with a time, like 07:30.',
  ),
});

export const OWN_ACTION = 'It will be in your day, and your coach does not see it.';

function proposing(proposal: NonNullable<Finding['proposal']>): Finding {
  return { found: 'Shown as a card. Nothing has been done: it is theirs to confirm.', proposal };
}

export const proposeOutcome = defineTool({
  description: 'Offers a new outcome: a figure to move from a baseline to a target by a date.',
  needs: ['progress'],
  input: outcomeFormSchema.extend({ baseline: z.number(), target: z.number() }),
  run(_, __, fields) {
    const { name, baseline, target, unit, deadline } = fields;
    const detail = `“${name}”: from ${formatAmount(baseline, unit)} to ${formatAmount(target, unit)} by ${formatDate(deadline)}. Your coach can see your outcomes.`;
    return proposing({ kind: 'outcome', detail, fields });
  },
});

export const proposeResult = defineTool({
  description:
    'Offers to log where an outcome stands on a date. The value is the figure itself, and not the change.',
  needs: ['progress'],
  input: z.object({ outcomeId: z.string(), date: calendarDate, value: z.number() }),
  async run(dependencies, member, fields) {
    const { name, unit, log } = requireFound(
      (await readLoggedOutcomes(dependencies, member)).find(({ id }) => id === fields.outcomeId),
      'outcome',
    );
    const before = log.find(({ date }) => date === fields.date);
    const instead = before ? `, in place of ${formatAmount(before.value, unit)}` : '';
    const detail = `“${name}”: ${formatAmount(fields.value, unit)} on ${formatDate(fields.date)}${instead}.`;
    return proposing({ kind: 'result', detail, fields });
  },
});

export const proposeAction = defineTool({
  description: 'Offers to put one step that they have chosen into their day.',
  needs: [],
  input: actionFields,
  run: (_, __, fields) => proposing({ kind: 'action', detail: OWN_ACTION, fields }),
});

export const proposePlanChange = defineTool({
  description: 'Offers to add, drop or replace one daily action or weekly goal of their 90-day plan.',
  needs: ['progress'],
  input: swapFields,
  async run(dependencies, member, asked) {
    const { content, kinds } = await requirePlan(dependencies, member);
    const { list, remove } = asked;
    const [before, after] = [content, requireValid(planSchema, swapLine(content, asked))].map((plan) =>
      linesIn(plan, list),
    );
    if (isDeepStrictEqual(before, after)) throw new ApiError('invalid', 'That would change nothing.');
    // As the plan will hold it, with its time written in the usual way.
    const add = after?.find((one) => !before?.includes(one)) ?? '';
    const fields = { list, remove, add };
    const detail = remove
      ? `${add ? 'Replace' : 'Drop'} “${remove}”${add && ` with “${add}”`}.`
      : `Add “${add}”.`;
    return { ...proposing({ kind: 'plan', detail, fields }), kinds };
  },
});

export const proposeRestDay = defineTool({
  description: 'Offers to make today a rest day from practice.',
  needs: [],
  input: z.object({}),
  run({ clock }, member) {
    const date = memberDate(member, clock.now());
    const detail = `No practice is due on ${formatDate(date, 'weekday')}, and your streak is kept.`;
    return proposing({ kind: 'rest', detail, fields: { date } });
  },
});

export const proposeBooking = defineTool({
  description: 'Offers to book a one-to-one session, at a time that findSessionTimes gave.',
  needs: ['progress'],
  input: z.object({ date: calendarDate, time: wallTime.describe('As HH:MM.') }),
  async run(dependencies, member, { date, time }) {
    const slot = (await freeTimes(dependencies, member)).find(
      (one) => one.date === date && one.time === time,
    );
    if (!slot) throw new ApiError('conflict', 'That time is not free.');
    const [{ questions, cancelNoticeHours }] = sessionTypesOf(dependencies.catalogue);
    if (questions.some(({ required }) => required))
      throw new ApiError(
        'conflict',
        'It has questions to answer, so they must book it on their coach’s page.',
      );
    const detail = [
      `${describeSession(slot, member.timeZone)}.`,
      slot.paidBy === 'credit' ? 'It uses one of your credits.' : 'It counts towards that month’s sessions.',
      ...(cancelNoticeHours > 0 ? [describeTerms(cancelNoticeHours, slot.isLate)] : []),
    ].join(' ');
    return proposing({ kind: 'booking', detail, fields: { start: slot.start.toISOString() } });
  },
});

export const proposeMessage = defineTool({
  description: 'Drafts a message from them to their human coach, in the first person.',
  needs: [],
  input: z.object({ text: paragraphs('A message', 1500).min(1) }),
  run: (_, __, fields) =>
    proposing({
      kind: 'message',
      detail: 'Your coach gets these words, and nothing else from here.',
      fields,
    }),
});

export const proposeMemory = defineTool({
  description: 'Offers to remember, in later conversations, one lasting thing that they told you.',
  needs: [],
  input: z.object({ text: memoryText }),
  run: (_, __, fields) =>
    proposing({ kind: 'memory', detail: 'You can change or delete it under “What it knows”.', fields }),
});
