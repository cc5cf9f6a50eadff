import * as z from 'zod';
import { changesTo, requireSeen } from '#domain/changes/seen.ts';
import { isOpenTicket } from '#domain/consoles/feedback/labels.ts';
import { ApiError } from '#domain/errors.ts';
import { paths } from '#domain/site/paths.ts';
import { paragraphs } from '#domain/text/fields.ts';
import { accountLetter, addNotice, rereadMember } from '#functions/features/members/public.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { idParams, recordId, requireFound } from '#platform/store/records.ts';
import { addToTotal } from '#platform/store/totals.ts';
import { tickets, ticketSchema } from './collections.ts';

/** They are kept in the ticket's own document, which must stay well under Firestore's 1 MB. */
const MAX_REPLIES = 40;

export const listFeedback = defineRoute({
  endpoint: 'GET /api/admin/feedback',
  summary: 'Members’ feedback, newest first',
  access: 'admin',
  query: pageQuery.extend({ status: ticketSchema.shape.status.optional() }),
  reply: pageOf(ticketSchema.extend({ id: z.string() })),
  handle({ db }, { query }) {
    const all = tickets.in(db);
    return readPage(query.status ? all.where('status', '==', query.status) : all, 'createdAt', query);
  },
});

const changesSchema = changesTo(ticketSchema.pick({ status: true, priority: true }).shape);

export async function updateTicket(
  dependencies: Dependencies,
  actor: string,
  id: string,
  changes: z.output<typeof changesSchema>,
): Promise<void> {
  const { db } = dependencies;
  const reference = tickets.in(db).doc(id);
  await db.runTransaction(async (transaction) => {
    const before = requireFound((await transaction.get(reference)).data(), 'feedback');
    requireSeen(changesSchema, before, changes);
    const { status = before.status, priority = before.priority } = changes;
    if (status === before.status && priority === before.priority) return;
    transaction.set(reference, { ...before, status, priority });
    const opened = Number(isOpenTicket(status)) - Number(isOpenTicket(before.status));
    if (opened) addToTotal(db, transaction, 'openFeedback', opened);
    audit(dependencies, transaction, {
      actor,
      action: 'feedback.updated',
      subject: reference.path,
      details: { status, priority },
    });
  });
}

export const updateFeedback = defineRoute({
  endpoint: 'PATCH /api/admin/feedback/{id}',
  summary: 'Change the status or priority of a piece of feedback',
  access: 'admin',
  params: idParams,
  body: changesSchema,
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    await updateTicket(dependencies, caller.id, params.id, body);
    return {};
  },
});

/** A first reply also takes an open ticket to "in progress". */
export async function replyToTicket(
  dependencies: Dependencies,
  author: { id: string; name: string },
  id: string,
  reply: { id: string; text: string },
): Promise<void> {
  const { db, clock, linkTo } = dependencies;
  const reference = tickets.in(db).doc(id);
  await db.runTransaction(async (transaction) => {
    const ticket = requireFound((await transaction.get(reference)).data(), 'feedback');
    if (ticket.replies.some((earlier) => earlier.id === reply.id)) return;
    if (ticket.replies.length >= MAX_REPLIES)
      throw new ApiError('conflict', `Feedback can have ${MAX_REPLIES} replies. Please carry on by email.`);
    const member = await rereadMember(dependencies, transaction, ticket.memberId);
    const subject = 'A reply to your feedback';
    await addNotice(dependencies, transaction, member, {
      key: `feedback-${id}`,
      kind: 'reply',
      title: subject,
      href: paths.feedback,
      email: 'own',
    });
    transaction.set(reference, {
      ...ticket,
      status: ticket.status === 'open' ? 'in_progress' : ticket.status,
      replies: [...ticket.replies, { ...reply, author: author.name, at: clock.now() }],
    });
    const letter = accountLetter(dependencies, member, {
      kind: 'feedback-reply',
      subject,
      paragraphs: [reply.text, author.name],
      action: { label: 'See your feedback', url: linkTo(paths.feedback) },
    });
    queueLetter(dependencies, transaction, letter);
    audit(dependencies, transaction, {
      actor: author.id,
      action: 'feedback.replied',
      subject: reference.path,
    });
  });
}

export const replyToFeedback = defineRoute({
  endpoint: 'POST /api/admin/feedback/{id}/replies',
  summary: 'Reply to feedback, in the app and by email',
  access: 'admin',
  params: idParams,
  body: z.object({ id: recordId, text: paragraphs('The reply').min(1, 'Write the reply first') }),
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    await replyToTicket(dependencies, caller, params.id, body);
    return {};
  },
});
