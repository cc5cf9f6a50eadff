import { randomUUID } from 'node:crypto';
import type { Relation } from '#domain/coaching/three-sixty/rules.ts';
import type { Member } from '#domain/members/account/member.ts';
import { DAY } from '#domain/time/durations.ts';
import { openEngagements } from '#functions/features/coaching/engagements/collections.ts';
import { answer } from '#functions/features/coaching/three-sixty/answer.ts';
import { askColleagues } from '#functions/features/coaching/three-sixty/ask.ts';
import { closeRound } from '#functions/features/coaching/three-sixty/close.ts';
import { ratersOf } from '#functions/features/coaching/three-sixty/collections.ts';
import { rateSelf, requireRound } from '#functions/features/coaching/three-sixty/rate-self.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { daysAgo } from './days-ago.ts';

const RELATIONS: Relation[] = ['manager', 'peer', 'peer', 'peer', 'report', 'report', 'report'];

/** By theme, in turn: the member is modest about some and blind to others. */
const SELF = [4, 4, 4, 4, 2];
const OTHERS = [4, 2, 4, 2, 3];

const COMMENTS = [
  ['Sample: says plainly what matters this quarter.', 'Sample: is calm when a client is not.'],
  ['Sample: let us finish the work that was handed to us.', 'Sample: ask before giving the answer.'],
  ['Sample: say in public what they say so well to us.'],
];

/** The first round of the demo member's engagement, with its report. */
export async function seedThreeSixty(dependencies: Dependencies, member: Member): Promise<void> {
  const { db, clock } = dependencies;
  const step = (await openEngagements(db, member.id).get()).docs
    .flatMap((one) => one.data().steps)
    .find(({ kind, state }) => kind === 'feedback' && state === 'open');
  if (!step?.opensAt) return;
  const { id } = step;
  const days = Math.floor((+clock.now() - +step.opensAt) / DAY);
  const then = daysAgo(dependencies, days);
  const { themes, questions } = (await requireRound(then, member.id, id)).questionnaire;
  const ratingsFrom = (marks: number[], person: number): number[] =>
    themes.flatMap(({ statements }, theme) =>
      statements.map(
        (_, place) =>
          (marks[theme % marks.length] ?? 3) + Number((person + 2 * place) % (2 + (theme % 3)) === 0),
      ),
    );

  await rateSelf(then, member.id, id, { ratings: ratingsFrom(SELF, 1) });
  const colleagues = RELATIONS.map((relation, index) => ({
    name: `Sample Colleague ${index + 1}`,
    email: `colleague${index + 1}@example.com`,
    relation,
  }));
  await askColleagues(then, member, id, colleagues);
  for (const rater of (await ratersOf(db, member.id, id).get()).docs) {
    const [token, person] = [randomUUID(), colleagues.findIndex(({ email }) => email === rater.data().email)];
    await rater.ref.update({ tokenHashes: [hashId(token)] });
    const comments = questions.map((_, question) => COMMENTS[question]?.[person] ?? '');
    await answer(then, { token, ratings: ratingsFrom(OTHERS, person), comments, showAlone: true });
  }
  await closeRound(daysAgo(dependencies, Math.max(0, days - 6)), { memberId: member.id, id });
}
