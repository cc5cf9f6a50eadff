import { randomUUID } from 'node:crypto';
import type { Member } from '#domain/members/account/member.ts';
import type { Benefit } from '#domain/members/billing/benefits.ts';
import { hasAccess } from '#domain/members/billing/membership.ts';
import { rankOf } from '#domain/members/billing/plans.ts';
import { offers } from '#domain/site/offered.ts';
import { addDays, localDate } from '#domain/time/calendar.ts';
import { pinPost } from '#functions/features/programme/community/moderate.ts';
import { react } from '#functions/features/programme/community/react.ts';
import { writePost } from '#functions/features/programme/community/write-post.ts';
import { EVENT } from '#functions/features/programme/events/edit-events.ts';
import { register } from '#functions/features/programme/events/register.ts';
import { GROUP } from '#functions/features/programme/mastermind/edit-groups.ts';
import { writeToGroup } from '#functions/features/programme/mastermind/group-chat.ts';
import { joinGroup } from '#functions/features/programme/mastermind/membership.ts';
import { saveMeeting } from '#functions/features/programme/save-meeting.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { members } from '#platform/people.ts';
import { daysAgo } from './days-ago.ts';

const ROOM = 'https://meet.example.com/sample';

// prettier-ignore
const SAMPLE_EVENTS = [
  { inDays: -9, title: 'Saying it in one sentence (sample)', type: 'workshop', category: 'Positioning', capacity: 100, replayUrl: 'https://video.example.com/sample', description: 'Ninety minutes on the sentence that tells a stranger whom you help, and with what.' },
  { inDays: 2, title: 'Monthly group coaching (sample)', type: 'coaching', category: 'Leadership', capacity: 100, repeat: 'monthly', description: 'Three members each bring a decision that they are putting off. Everyone else listens for their own.' },
  { inDays: 7, title: 'Profile clinic (sample)', type: 'consultation', category: 'Visibility', capacity: 20, description: 'Bring your public profile. We read it aloud as a client would, and mend the first three lines together.' },
  { inDays: 16, title: 'Your signature talk (sample)', type: 'workshop', category: 'Speaking', capacity: 50, time: '14:00', minutes: 180, format: 'in-person', location: 'A sample venue, London', description: 'An afternoon in one room. You arrive with a subject, and leave having given five minutes of it.' },
] as const;

// prettier-ignore
const SAMPLE_GROUPS = [
  { inDays: -24, name: 'Founders letting go (sample)', kind: 'executive', level: 'Intermediate', category: 'Leadership', capacity: 15, description: 'For owners who are handing the day-to-day to somebody else, and finding it harder than the work was.' },
  { inDays: -22, name: 'The first board seat (sample)', kind: 'executive', level: 'Advanced', category: 'Career', capacity: 12, description: 'For senior executives who want a non-executive role, and need to be known for something first.' },
  { inDays: -23, name: 'Legacy circle (sample)', kind: 'wealth', level: 'Advanced', category: 'Legacy', capacity: 20, description: 'What the money is for, who comes next, and how to talk to them about it.' },
] as const;

/** Events, groups and the community, with the demo member and the sample members taking part. */
export async function seedProgramme(
  dependencies: Dependencies,
  owner: { id: string; name: string },
  member: Member,
): Promise<void> {
  const { db, clock, catalogue } = dependencies;
  const dateIn = (days: number): string => addDays(localDate(clock.now(), catalogue.site.timeZone), days);
  const earlier = daysAgo(dependencies, 12);
  const peers = (await members.in(db).where('membership.status', '==', 'active').get()).docs
    .map((peer) => ({ ...peer.data(), id: peer.id }))
    .filter(
      ({ id, membership }) =>
        id !== member.id &&
        rankOf(catalogue.pricing, membership.plan) >= rankOf(catalogue.pricing, member.membership.plan) &&
        hasAccess(membership, clock.now()),
    )
    .slice(0, 2);
  const [first = member, second = first] = peers;
  const having = (benefit: Benefit): Member[] =>
    [member, ...peers].filter((one) => !isLocked(dependencies, one, benefit));

  for (const { inDays, ...event } of SAMPLE_EVENTS) {
    const id = randomUUID();
    const usual = {
      format: 'virtual',
      location: '',
      meetingUrl: ROOM,
      replayUrl: '',
      repeat: 'never',
      time: '18:00',
      minutes: 90,
    } as const;
    await saveMeeting(
      earlier,
      EVENT,
      { actor: owner.id, id },
      { ...usual, ...event, speaker: owner.name, date: dateIn(inDays) },
    );
    for (const attendee of inDays < 7 ? having('groupCoaching') : []) await register(earlier, attendee, id);
  }

  const groupIds = SAMPLE_GROUPS.map(() => randomUUID());
  for (const [index, { inDays, ...group }] of offers('mastermind') ? SAMPLE_GROUPS.entries() : [])
    await saveMeeting(
      earlier,
      GROUP,
      { actor: owner.id, id: groupIds[index] ?? '' },
      {
        ...group,
        date: dateIn(inDays),
        time: '09:00',
        minutes: 60,
        meetingUrl: ROOM,
      },
    );
  const [groupId = ''] = groupIds;
  for (const joiner of having('executiveMastermind')) await joinGroup(earlier, joiner, groupId);
  const chat = [
    [first, 'I said that I would stay out of the Monday meeting. I lasted twenty minutes.'],
    [member, 'I booked the dentist for that hour. It is the only thing that has worked.'],
    [second, 'Bring it to the next call. I want to hear what happened in minute twenty-one.'],
  ] as const;
  for (const [index, [author, text]] of chat.entries())
    if (having('executiveMastermind').includes(author))
      await writeToGroup(daysAgo(dependencies, 2 - index / 100), author, groupId, { id: randomUUID(), text });

  if (!offers('community')) return;
  async function post(
    ago: number,
    author: { id: string; name: string },
    text: string,
    parentId: string | null = null,
  ): Promise<string> {
    const id = randomUUID();
    await writePost(daysAgo(dependencies, ago), { ...author, byStaff: author === owner }, id, {
      text,
      parentId,
    });
    return id;
  }
  await pinPost(
    earlier,
    owner.id,
    await post(
      12,
      owner,
      'Welcome. What is said here stays here. Ask plainly, answer from experience, and do not sell.',
    ),
    true,
  );
  const question = await post(
    3,
    first,
    'How do you raise your fee with a client of ten years? I have drafted the email four times.',
  );
  await post(
    2.9,
    member,
    'I rang instead of writing. It took four minutes, and they said that they had wondered when I would.',
    question,
  );
  await post(0.2, first, `@${member.name} thank you. I rang this morning, and they said yes.`, question);
  await react(dependencies, second.id, question, 'mind');
  await react(
    dependencies,
    member.id,
    await post(
      1,
      second,
      'First article is out, after six weeks of nearly. Two replies, and one of them asked for a meeting.',
    ),
    'spirit',
  );
}
