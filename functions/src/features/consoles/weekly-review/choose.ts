import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { requiredLine } from '#domain/text/fields.ts';
import { addDays, calendarDate, mondayOf } from '#domain/time/calendar.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { choicesOf } from './collections.ts';

export const chooseForWeek = defineRoute({
  endpoint: 'PUT /api/weekly-choices/{week}',
  summary: 'Choose one thing for this week or the next, which is named by its Monday',
  access: 'member',
  needs: 'practice',
  params: z.object({ week: calendarDate }),
  body: z.object({ text: requiredLine('Your one thing', 250) }),
  reply: done,
  async handle({ db, clock }, { caller, params: { week }, body: { text } }) {
    const monday = mondayOf(memberDate(caller, clock.now()));
    if (week !== monday && week !== addDays(monday, 7))
      throw new ApiError(
        'conflict',
        'You can choose only for this week or the next. Please reload the page.',
      );
    await choicesOf(db, caller.id).set({ choices: { [week]: text } }, { merge: true });
    return {};
  },
});
