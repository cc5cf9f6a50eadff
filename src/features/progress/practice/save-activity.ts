import { paths } from '#domain/site/paths.ts';
import { track } from '#lib/analytics.ts';
import type { Reply } from '#lib/api/types.ts';
import type { Typed } from '#lib/drafts/field-draft.ts';
import { queue } from '#lib/outbox/outbox.ts';
import type { Write } from '#lib/outbox/writes.ts';

type Today = Reply<'GET /api/practice/today'>;
export type TodaysActivity = Today['activities'][number];
export type PracticeDay = Pick<Today, 'today' | 'activities' | 'streak' | 'locked'>;

const SAVE = 'PATCH /api/practice/days/{date}/activities/{id}';

export function responseDraft(date: string, id: string): string {
  return `practice.${date}.${id}`;
}

export function activitiesAfter(
  writes: Write[],
  date: string,
  activities: TodaysActivity[],
): TodaysActivity[] {
  return activities.map((activity) =>
    writes.reduce((before, write) => {
      if (write.endpoint !== SAVE || write.params.date !== date || write.params.id !== before.id)
        return before;
      const { completed = before.completed, response = before.response } = write.body ?? {};
      return { ...before, completed, response };
    }, activity),
  );
}

export function trackSave(
  { activities, streak }: PracticeDay,
  id: string,
  completed?: boolean,
  response?: string,
): void {
  track(response ? 'daily_practice_response' : 'feature_used', { label: id });
  if (completed && activities.every((one) => one.completed || one.id === id))
    track('streak_milestone', { label: String(streak.currentStreak + 1) });
}

/** The change shows at once, and waits on the device if it must. A response is sent only if it was changed here. */
export function saveActivity(
  day: PracticeDay,
  { id, title }: TodaysActivity,
  completed: boolean | undefined,
  typed?: Typed,
): void {
  const date = day.today;
  const written = typed && typed.text.trim() !== typed.base.trim() ? typed : undefined;
  trackSave(day, id, completed, written?.text);
  queue(
    {
      endpoint: SAVE,
      params: { date, id },
      body: { completed, ...(written && { response: written.text.trim(), was: { response: written.base } }) },
      late: { shown: day.activities.map((one) => one.id) },
      typed: written && { name: responseDraft(date, id), value: written },
    },
    title,
    paths.activity(id),
  );
}
