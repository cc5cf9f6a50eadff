import { randomUUID } from 'node:crypto';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { findPlan } from '#domain/members/billing/plans.ts';
import { JOURNAL_PARTS } from '#domain/members/sharing/journal-parts.ts';
import { JOURNAL } from '#domain/members/sharing/share.ts';
import { addDays } from '#domain/time/calendar.ts';
import { freeSlots } from '#functions/features/calendar/booking/slots.ts';
import { bookMemberSession } from '#functions/features/calendar/one-to-ones/place-session.ts';
import { assignAction } from '#functions/features/coaching/coaching/assign-action.ts';
import { saveNote } from '#functions/features/coaching/coaching/desk/notes.ts';
import { settleHandOver } from '#functions/features/coaching/coaching/hand-over.ts';
import { tickAction } from '#functions/features/coaching/coaching/member-actions.ts';
import { sendMessage } from '#functions/features/coaching/coaching/send-message.ts';
import { editMember } from '#functions/features/consoles/users/edit-user.ts';
import { share } from '#functions/features/members/sharing/shares.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { members } from '#platform/people.ts';
import { daysAgo } from './days-ago.ts';

interface Person {
  id: string;
  name: string;
}

/** By days ago: when it was assigned, when it is due, and when it was done. */
const SAMPLE_ACTIONS = [
  { text: 'Have the conversation about fees', assigned: 26, due: 18, done: 19 },
  { text: 'Let your deputy lead the review', assigned: 14, due: 7, done: 8 },
  { text: 'Send the speaking pitch to two organisers', assigned: 4, due: -3 },
];

/** The demo member's work with the demo coach. */
export async function seedCoaching(
  dependencies: Dependencies,
  { owner, coach }: { owner: Person; coach: Person },
  unassigned: Member,
): Promise<void> {
  const member = { ...unassigned, coachId: coach.id };
  const ago = (days: number): Dependencies => daysAgo(dependencies, days);
  const dateOf = (days: number): string => addDays(memberDate(member, dependencies.clock.now()), -days);
  await editMember(ago(40), owner.id, member.id, { coachId: coach.id });
  const coachSince = (await members.in(dependencies.db).doc(member.id).get())
    .data()
    ?.coachSince?.toISOString();
  if (coachSince) await settleHandOver(ago(40), member.id, { coachSince, history: true, health: false });

  const { coachingSessions } = findPlan(dependencies.catalogue.pricing, member.membership.plan);
  // The allowance is one a month, so the earlier session is more than a month before the next.
  for (const [days, topic] of [
    [44, 'Why I keep saying yes'],
    [0, 'The speaking pitch, and what to drop to make room'],
  ] as const) {
    const [slot] = await freeSlots(ago(days), { hostId: coach.id, length: 'memberMinutes' });
    if (slot && coachingSessions > 0)
      await bookMemberSession(ago(days), member, randomUUID(), {
        kind: 'coaching',
        start: slot.start.toISOString(),
        topic,
      });
  }
  for (const { text, assigned, due, done } of SAMPLE_ACTIONS) {
    const id = randomUUID();
    await assignAction(ago(assigned), coach.id, member, id, { text, dueOn: dateOf(due) });
    if (done) await tickAction(ago(done), member, id, true);
  }
  await share(ago(19), member.id, { date: dateOf(19), item: JOURNAL }, JOURNAL_PARTS);
  await saveNote(ago(26), coach.id, member.id, randomUUID(), {
    text: 'Equates being needed with being useful. Responds to small, dated commitments. Ask about the deputy.',
  });
  await sendMessage(ago(4), coach, member.id, {
    id: randomUUID(),
    text: 'You let the review go, and the roof stayed on. Next is the pitch: two organisers, this week.',
  });
  await sendMessage(ago(0.1), member, member.id, {
    id: randomUUID(),
    text: 'It is drafted. Could we go through the first paragraph when we meet?',
  });
}
