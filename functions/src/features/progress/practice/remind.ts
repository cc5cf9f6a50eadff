import * as z from 'zod';
import type { Member } from '#domain/members/account/member.ts';
import { nextAt } from '#domain/members/account/rhythm.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { after, HOUR, MINUTE } from '#domain/time/durations.ts';
import { pushTo } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineJob, enqueueOnce } from '#platform/jobs/job.ts';
import { toMember } from '#platform/mail/letter.ts';
import { deliverLetter } from '#platform/mail/send-letter.ts';
import { members } from '#platform/people.ts';
import { practiceReminders } from './collections.ts';
import { readToday } from './read-today.ts';

const AT_ONCE = 20;
/** After an outage, a morning's reminder is not worth sending at night. */
const TOO_LATE = 3 * HOUR;

/** By push where a device takes it, and otherwise by email. A finished day or a rest day gets none. */
async function remind(dependencies: Dependencies, member: Member): Promise<void> {
  const { today, activities, resting, locked } = await readToday(dependencies, member);
  const open = activities.filter(({ completed }) => !completed);
  if (!open[0] || resting || locked || member.suspended) return;

  const title = `Today’s practice: ${plural(
    open.reduce((sum, { minutes }) => sum + minutes, 0),
    'minute',
  )}`;
  const path = paths.step(open[0].id);
  const pushed =
    member.notifications.push && (await pushTo(dependencies, member, { title, body: open[0].title, path }));
  if (pushed || !member.notifications.email) return;
  const letter = {
    kind: 'practice-reminder',
    ...toMember(member),
    subject: title,
    heading: title,
    paragraphs: open.map((activity) => `${activity.title} (${activity.minutes} min)`),
    action: { label: 'Open today’s practice', url: dependencies.linkTo(path) },
    reason:
      'You asked for a daily reminder. Change it or turn it off under “Your rhythm” on the practice page.',
  };
  await deliverLetter(dependencies, letter, hashId('practice-reminder', member.id, today));
}

/** A job for each member, so that a reminder that cannot go is tried again and holds up no other. */
export const remindOfPractice = defineJob({
  name: 'remind-of-practice',
  payload: z.object({ id: z.string(), dueAt: z.date() }),
  async run(dependencies, { id, dueAt }) {
    const member = (await members.in(dependencies.db).doc(id).get()).data();
    if (member?.rhythm.remindAt && after(dueAt, TOO_LATE) > dependencies.clock.now())
      await remind(dependencies, { ...member, id });
  },
});

export const sendPracticeReminders = defineJob({
  name: 'send-practice-reminders',
  every: 5 * MINUTE,
  payload: z.object({}),
  async run(dependencies) {
    const { db, clock } = dependencies;
    const due = await practiceReminders
      .in(db)
      .where('dueAt', '<=', clock.now())
      .orderBy('dueAt')
      .limit(AT_ONCE)
      .get();
    await Promise.all(
      due.docs.map(async (reminder) => {
        const member = (await members.in(db).doc(reminder.id).get()).data();
        if (!member?.rhythm.remindAt) return reminder.ref.delete();
        const { timeZone } = member;
        // Someone who has changed zone since is not woken at the old zone's hour.
        if (reminder.data().timeZone === timeZone) {
          const due = { id: reminder.id, dueAt: reminder.data().dueAt };
          await enqueueOnce(dependencies, remindOfPractice, due, hashId(due.id, due.dueAt.getTime()));
        }
        return reminder.ref.set({ dueAt: nextAt(member.rhythm.remindAt, timeZone, clock.now()), timeZone });
      }),
    );
    if (due.size === AT_ONCE) return { continueWith: {} };
  },
});
