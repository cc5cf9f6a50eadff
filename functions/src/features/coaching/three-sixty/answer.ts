import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { MOST_QUESTIONS, questionnaireSchema } from '#domain/coaching/three-sixty/questionnaire.ts';
import { LONGEST_COMMENT } from '#domain/coaching/three-sixty/rules.ts';
import { groupFor, ratingsSchema, requireRatings, withSheet } from '#domain/coaching/three-sixty/sheet.ts';
import { ApiError } from '#domain/errors.ts';
import { paragraphs } from '#domain/text/fields.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { CONTENDED } from '#platform/store/records.ts';
import { optOutId, optOuts, raters, ratersOf, relationSchema, rounds } from './collections.ts';
import { readInvitation, type Invitation } from './invitation.ts';

const linkBody = z.object({ token: z.string().max(200) });

/** An office of 50 may be rating several colleagues each on one morning. */
const OFFICE_LIMIT = { ...FORM_LIMIT, requests: 4 * FORM_LIMIT.requests };

async function requireInvitation(
  dependencies: Dependencies,
  transaction: Transaction,
  token: string,
): Promise<Invitation> {
  const holding = raters.in(dependencies.db).where('tokenHashes', 'array-contains', hashId(token));
  const [rater] = (await transaction.get(holding.limit(1))).docs;
  const invitation = await readInvitation(dependencies, transaction, rater);
  if (!invitation)
    throw new ApiError('not_found', 'This request for feedback has closed, or the link is not complete.');
  return invitation;
}

export const checkInvitation = defineRoute({
  endpoint: 'POST /api/three-sixty-invitations/check',
  summary: 'What a colleague’s link asks of them. It changes nothing',
  access: 'public',
  limit: OFFICE_LIMIT,
  body: linkBody,
  reply: z.object({
    /** The same for each of their links, so that a draft follows them. */
    id: z.string(),
    member: z.string(),
    relation: relationSchema,
    state: z.enum(['waiting', 'answered', 'declined']),
    /** Without those taken off the round, so that the crowd is not made to look larger than it is. */
    asked: z.int(),
    closesAt: z.date(),
    questionnaire: questionnaireSchema.pick({ scale: true, themes: true, questions: true }).strip(),
  }),
  async handle(dependencies, { body: { token } }) {
    const { reference, rater, member, round, closesAt } = await dependencies.db.runTransaction(
      (transaction) => requireInvitation(dependencies, transaction, token),
      { readOnly: true },
    );
    const still = ratersOf(dependencies.db, rater.memberId, rater.roundId).where('isRemoved', '==', false);
    const asked = (await still.count().get()).data().count;
    return { ...round, ...rater, id: reference.id, member: member.name, closesAt, asked };
  },
});

const answerBody = linkBody.extend({
  ratings: ratingsSchema,
  comments: z.array(paragraphs('A comment', LONGEST_COMMENT)).max(MOST_QUESTIONS).default([]),
  showAlone: z.boolean().default(false).describe('A manager agrees that their ratings are shown as theirs.'),
});

export function answer(dependencies: Dependencies, body: z.output<typeof answerBody>): Promise<void> {
  const { db } = dependencies;
  const { token, ratings, comments, showAlone } = body;
  return db.runTransaction(async (transaction) => {
    const { reference, rater, round } = await requireInvitation(dependencies, transaction, token);
    if (rater.state === 'answered')
      throw new ApiError('conflict', 'Your answers have already arrived, and cannot be changed.');
    requireRatings(round.questionnaire, ratings);
    const { length } = round.questionnaire.questions;
    if (comments.length > length) throw new ApiError('invalid', 'There are more comments than questions.');
    const group = groupFor(rater.relation, showAlone, round.sheets);
    transaction.set(rounds.in(db, rater.memberId).doc(rater.roundId), {
      ...round,
      answered: round.answered + 1,
      sheets: withSheet(round.sheets, { group, ratings, comments }),
    });
    transaction.update(reference, { state: 'answered' });
  }, CONTENDED);
}

export const answerRoute = defineRoute({
  endpoint: 'POST /api/three-sixty-invitations/answer',
  summary: 'Send a colleague’s ratings and comments, once. They are kept with no link to who sent them',
  access: 'public',
  limit: OFFICE_LIMIT,
  body: answerBody,
  reply: done,
  async handle(dependencies, { body }) {
    await answer(dependencies, body);
    return {};
  },
});

export const decline = defineRoute({
  endpoint: 'POST /api/three-sixty-invitations/decline',
  summary: 'Stop a colleague’s reminders, and if they wish, every later request. The member is not told',
  access: 'public',
  limit: FORM_LIMIT,
  body: linkBody.extend({ forGood: z.boolean().default(false) }),
  reply: done,
  async handle(dependencies, { body: { token, forGood } }) {
    const { db } = dependencies;
    await db.runTransaction(async (transaction) => {
      const { reference, rater } = await requireInvitation(dependencies, transaction, token);
      if (rater.state === 'waiting') transaction.update(reference, { state: 'declined' });
      if (forGood) transaction.set(optOuts.in(db).doc(optOutId(rater.sendTo)), {});
    }, CONTENDED);
    return {};
  },
});
