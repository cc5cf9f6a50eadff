import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { LIMITS } from '#domain/limits.ts';
import { JOURNAL_PARTS } from '#domain/members/sharing/journal-parts.ts';
import { withLine } from '#domain/progress/journal/entry.ts';
import { paragraphs } from '#domain/text/fields.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { requireJournalDate, saveEntry } from './save-entry.ts';

/** It only ever adds, so it cannot clash with another device. Its writer cannot see what is shared, so the part turns private. */
export const addLine = defineRoute({
  endpoint: 'POST /api/journal/entries/{date}/lines',
  summary: 'Add a line to the end of one part of a day’s entry',
  access: 'member',
  needs: 'practice',
  params: z.object({ date: calendarDate }),
  body: z.object({
    part: z.enum(JOURNAL_PARTS),
    text: paragraphs('Your line').min(1, 'Please write a line'),
  }),
  reply: done,
  async handle(dependencies, { caller, params: { date }, body: { part, text } }) {
    requireJournalDate(caller, date, dependencies.clock.now());
    await saveEntry(
      dependencies,
      caller,
      date,
      (parts, baseRevision) => {
        const written = withLine(parts[part], text);
        if (written === parts[part]) return undefined;
        if (written.length > LIMITS.journalPart)
          throw new ApiError(
            'invalid',
            'That part of the day’s entry is full. Open the journal to use another.',
          );
        return {
          parts: { ...parts, [part]: written },
          baseRevision,
          writer: { id: randomUUID(), sequence: 0 },
        };
      },
      part,
    );
    return {};
  },
});
