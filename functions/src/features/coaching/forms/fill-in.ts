import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { requireSeen, withSeen } from '#domain/changes/seen.ts';
import { answerTo, faultIn, gapsIn } from '#domain/coaching/forms/answers.ts';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { paragraphs, slug } from '#domain/text/fields.ts';
import { paths } from '#domain/site/paths.ts';
import { coachOf, noteActivity } from '#functions/features/members/public.ts';
import type { Letter } from '#platform/mail/letter.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done, type Done } from '#platform/http/route.ts';
import { CONTENDED, idParams, requireFound } from '#platform/store/records.ts';
import { findStep, holdStepDone } from '../engagements/hold.ts';
import { filledForms, type Filled } from './collections.ts';

/** What the member has begun, or else the empty form of a step that has opened. */
export async function requireForm(
  dependencies: Dependencies,
  memberId: string,
  id: string,
  transaction?: Transaction,
): Promise<Filled> {
  const { db, clock, catalogue } = dependencies;
  const reference = filledForms.in(db, memberId).doc(id);
  const begun = (await (transaction ? transaction.get(reference) : reference.get())).data();
  if (begun) return begun;
  const { kind, state, subject } = (await findStep(dependencies, memberId, id, transaction))?.step ?? {};
  const isAsked = (kind === 'form' || kind === 'closing') && state !== 'ahead';
  const {
    title,
    intro = '',
    questions,
  } = requireFound(
    catalogue.forms.find((form) => isAsked && form.id === subject),
    'form',
  );
  return { title, intro, questions, answers: {}, sentOn: null, sentAt: null, begunAt: clock.now() };
}

const answerBody = withSeen({ answer: paragraphs('Your answer') });

export async function saveAnswer(
  dependencies: Dependencies,
  memberId: string,
  id: string,
  questionId: string,
  sent: z.output<typeof answerBody>,
): Promise<Done> {
  const { db } = dependencies;
  await db.runTransaction(async (transaction) => {
    const form = await requireForm(dependencies, memberId, id, transaction);
    const question = form.questions.find((one) => one.id === questionId);
    if (!question)
      throw new ApiError(
        'conflict',
        'This question has been taken out of the form. Copy your answer, and reload the page.',
      );
    const fault = faultIn(question, sent.answer);
    if (fault) throw new ApiError('invalid', fault, { [questionId]: fault });
    requireSeen(answerBody, { answer: answerTo(form.answers, question) }, sent);
    transaction.set(filledForms.in(db, memberId).doc(id), {
      ...form,
      answers: { ...form.answers, [questionId]: sent.answer },
    });
  }, CONTENDED);
  return {};
}

export const saveAnswerRoute = defineRoute({
  endpoint: 'PUT /api/forms/{id}/answers/{questionId}',
  summary: 'Keep the answer to one question of a form',
  access: 'member',
  params: idParams.extend({ questionId: slug }),
  body: answerBody,
  reply: done,
  handle: (dependencies, { caller, params, body }) =>
    saveAnswer(dependencies, caller.id, params.id, params.questionId, body),
});

/** The answers stay in the app. */
function sentLetter({ linkTo }: Dependencies, member: Member, to: string, id: string, title: string): Letter {
  const subject = `${member.name} has sent you a form`;
  return {
    ...{ kind: 'form-sent', to, about: member.id, subject, heading: subject },
    paragraphs: [`They have answered “${title}”.`],
    action: {
      label: 'Read their answers',
      url: linkTo(`${paths.adminClient(member.id, 'engagement')}&form=${id}`),
    },
    reason: 'You are their coach.',
  };
}

export async function sendForm(dependencies: Dependencies, member: Member, id: string): Promise<Done> {
  const { db, clock } = dependencies;
  const coach = await coachOf(dependencies, member);
  await db.runTransaction(async (transaction) => {
    const form = await requireForm(dependencies, member.id, id, transaction);
    const gaps = gapsIn(form.questions, form.answers);
    if (Object.keys(gaps).length > 0)
      throw new ApiError('invalid', 'Some questions still need an answer.', gaps);
    const markDone = await holdStepDone(dependencies, transaction, member.id, id);
    const sentOn = form.sentOn ?? memberDate(member, clock.now());
    transaction.set(filledForms.in(db, member.id).doc(id), { ...form, sentOn, sentAt: clock.now() });
    markDone();
    const href = `${paths.engagement}?form=${id}`;
    noteActivity(dependencies, transaction, member.id, {
      key: `form-${id}`,
      title: `Sent “${form.title}”`,
      href,
    });
    if (coach && !form.sentOn)
      queueLetter(dependencies, transaction, sentLetter(dependencies, member, coach.email, id, form.title));
  }, CONTENDED);
  return {};
}

export const sendFormRoute = defineRoute({
  endpoint: 'POST /api/forms/{id}/send',
  summary: 'Let the member’s present coach read a form',
  access: 'member',
  params: idParams,
  reply: done,
  handle: (dependencies, { caller, params }) => sendForm(dependencies, caller, params.id),
});

export const deleteForm = defineRoute({
  endpoint: 'DELETE /api/forms/{id}',
  summary: 'Delete the member’s answers to a form',
  access: 'member',
  params: idParams,
  reply: done,
  async handle({ db }, { caller, params }) {
    await filledForms.in(db, caller.id).doc(params.id).delete();
    return {};
  },
});
