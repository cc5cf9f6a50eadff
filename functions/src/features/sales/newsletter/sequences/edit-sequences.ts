import { isDeepStrictEqual } from 'node:util';
import { applyChanges, changesTo } from '#domain/changes/seen.ts';
import { ApiError } from '#domain/errors.ts';
import { tagKey } from '#domain/sales/leads/tags.ts';
import { QUIET_DAYS } from '#domain/sales/newsletter/quiet.ts';
import {
  FOLLOW_UP,
  sequenceSchema,
  type Goal,
  type Sequence,
  type Trigger,
} from '#domain/sales/newsletter/sequence.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { requireEmailOn } from '#platform/mail/send-letter.ts';
import { idParams, recordId, requireFound } from '#platform/store/records.ts';
import { requireRevision, seenRevision } from '../writing/revision.ts';
import { requirePostalAddress, templateOf } from '../writing/template.ts';
import { sequenceEmails, sequenceRecords, stepSchema } from './collections.ts';

const MOST_EMAILS = 50;

const ownId = recordId.refine(
  (id) => id !== FOLLOW_UP,
  'The follow-up is edited under Content, in content/follow-up.yaml',
);
const ownParams = idParams.extend({ id: ownId });
const emailParams = ownParams.extend({ emailId: recordId });

function requireKnown(
  { catalogue }: Dependencies,
  field: 'trigger' | 'goal',
  { kind, value }: Trigger | Goal,
): void {
  const choices: Partial<Record<typeof kind, string[]>> = {
    download: ['*', ...[...catalogue.leadMagnets, ...catalogue.guides].map(({ id }) => id)],
    purchase: ['*', ...catalogue.offers.map(({ offerId }) => offerId)],
    quiet: QUIET_DAYS.map(String),
  };
  const known = choices[kind] ?? [''];
  if (kind === 'tag' ? value : known.includes(value)) return;
  const message =
    kind === 'tag'
      ? 'Give the tag'
      : choices[kind]
        ? `Choose one of ${known.join(', ')}`
        : `A ${field} of this kind takes no value`;
  throw new ApiError('invalid', message, { [`${field}Value`]: message });
}

function requireSound(dependencies: Dependencies, sequence: Sequence, before?: Sequence): void {
  const { trigger, goal } = sequence;
  const isSameThing =
    goal.kind === trigger.kind && goal.value !== '*' && tagKey(goal.value) === tagKey(trigger.value);
  if (isSameThing || (goal.kind === 'signed-up' && ['trial', 'purchase'].includes(trigger.kind))) {
    const message = 'Everybody who starts it would have done this already, so nothing would be sent';
    throw new ApiError('invalid', message, { goal: message });
  }
  // What it already names may have left the site since.
  for (const field of ['trigger', 'goal'] as const)
    if (!isDeepStrictEqual(sequence[field], before?.[field]))
      requireKnown(dependencies, field, sequence[field]);
}

export const createSequence = defineRoute({
  endpoint: 'PUT /api/admin/sequences/{id}',
  summary: 'Make a sequence, which is off until it is turned on',
  access: 'admin',
  params: ownParams,
  body: sequenceSchema.omit({ isOn: true }),
  reply: done,
  async handle(dependencies, { caller, params: { id }, body }) {
    const { db, clock } = dependencies;
    const [reference, sequence] = [sequenceRecords.in(db).doc(id), { ...body, isOn: false }];
    requireSound(dependencies, sequence);
    await db.runTransaction(async (transaction) => {
      const before = (await transaction.get(reference)).data();
      if (before?.isOn) return;
      transaction.set(reference, { ...sequence, createdAt: before?.createdAt ?? clock.now() });
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'sequence.created',
        subject: reference.path,
      });
    });
    return {};
  },
});

export const changeSequence = defineRoute({
  endpoint: 'PATCH /api/admin/sequences/{id}',
  summary: 'Change what starts or stops a sequence, or turn it on or off',
  access: 'admin',
  params: ownParams,
  body: changesTo(sequenceSchema.shape),
  reply: done,
  async handle(dependencies, { caller, params: { id }, body }) {
    const { db } = dependencies;
    const reference = sequenceRecords.in(db).doc(id);
    if (body.isOn) {
      requireEmailOn(dependencies);
      requirePostalAddress(dependencies);
    }
    await db.runTransaction(async (transaction) => {
      const before = requireFound((await transaction.get(reference)).data(), 'sequence');
      const sequence = applyChanges(sequenceSchema, before, body);
      requireSound(dependencies, sequence, before);
      if (body.isOn && (await transaction.get(sequenceEmails.in(db, id).limit(1))).empty)
        throw new ApiError('conflict', 'Write its first email before you turn it on.');
      transaction.set(reference, { ...before, ...sequence });
      const details = { isOn: sequence.isOn, trigger: sequence.trigger.kind, goal: sequence.goal.kind };
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'sequence.changed',
        subject: reference.path,
        details,
      });
    });
    return {};
  },
});

export const deleteSequence = defineRoute({
  endpoint: 'DELETE /api/admin/sequences/{id}',
  summary: 'Delete a sequence and its emails. Those who are in it get no more.',
  access: 'admin',
  params: ownParams,
  reply: done,
  async handle(dependencies, { caller, params: { id } }) {
    const { db } = dependencies;
    const reference = sequenceRecords.in(db).doc(id);
    await db.runTransaction(async (transaction) => {
      if (!(await transaction.get(reference)).exists) return;
      for (const email of (await transaction.get(sequenceEmails.in(db, id))).docs)
        transaction.delete(email.ref);
      transaction.delete(reference);
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'sequence.deleted',
        subject: reference.path,
      });
    });
    return {};
  },
});

export const saveSequenceEmail = defineRoute({
  endpoint: 'PUT /api/admin/sequences/{id}/emails/{emailId}',
  summary: 'Add an email to a sequence, or change one. Nobody who has had it gets it again.',
  access: 'admin',
  params: emailParams,
  body: stepSchema.extend({ revision: seenRevision }),
  reply: done,
  async handle(dependencies, { caller, params: { id, emailId }, body: { revision: seen, ...step } }) {
    const { db, clock } = dependencies;
    await templateOf(dependencies, step);
    const reference = sequenceEmails.in(db, id).doc(emailId);
    await db.runTransaction(async (transaction) => {
      requireFound((await transaction.get(sequenceRecords.in(db).doc(id))).data(), 'sequence');
      const before = (await transaction.get(reference)).data();
      if (before && isDeepStrictEqual(stepSchema.parse(before), step)) return;
      requireRevision(before, seen);
      if (!before && (await transaction.get(sequenceEmails.in(db, id).count())).data().count >= MOST_EMAILS)
        throw new ApiError('invalid', `A sequence can have at most ${MOST_EMAILS} emails.`);
      transaction.set(reference, {
        ...step,
        revision: (before?.revision ?? 0) + 1,
        createdAt: before?.createdAt ?? clock.now(),
      });
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'sequence.email-saved',
        subject: reference.path,
      });
    });
    return {};
  },
});

export const deleteSequenceEmail = defineRoute({
  endpoint: 'DELETE /api/admin/sequences/{id}/emails/{emailId}',
  summary: 'Take an email out of a sequence',
  access: 'admin',
  params: emailParams,
  reply: done,
  async handle(dependencies, { caller, params: { id, emailId } }) {
    const reference = sequenceEmails.in(dependencies.db, id).doc(emailId);
    await dependencies.db.runTransaction(async (transaction) => {
      if (!(await transaction.get(reference)).exists) return;
      transaction.delete(reference);
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'sequence.email-deleted',
        subject: reference.path,
      });
    });
    return {};
  },
});
