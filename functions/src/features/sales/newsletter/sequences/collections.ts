import * as z from 'zod';
import { emailSchema, type Email } from '#domain/sales/newsletter/email.ts';
import { FOLLOW_UP, sequenceSchema, type Sequence } from '#domain/sales/newsletter/sequence.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineCollection } from '#platform/store/collection.ts';

export const sequenceRecords = defineCollection('sequences', sequenceSchema.extend({ createdAt: z.date() }));

export const stepSchema = emailSchema.extend({
  day: z
    .int('Give a number of days')
    .min(0, 'The day cannot be less than 0')
    .max(730, 'The day can be at most 730'),
});

export const sequenceEmails = defineCollection(
  'sequences/*/sequenceEmails',
  stepSchema.extend({ revision: z.int(), createdAt: z.date() }),
);

export interface Step extends Email {
  id: string;
  day: number;
  revision: number;
  /** What stands in a subscription's `sent` once they have had it. */
  key: string;
  mailing: string;
}

const FIRST: Sequence = {
  name: 'Follow-up',
  trigger: { kind: 'subscribed', value: '' },
  goal: { kind: 'signed-up', value: '' },
  isOn: true,
};

/** The follow-up, which is in the content, and then those that were written in the console. */
export async function readSequences({ db }: Dependencies): Promise<(Sequence & { id: string })[]> {
  const { docs } = await sequenceRecords.in(db).orderBy('createdAt').get();
  return [{ ...FIRST, id: FOLLOW_UP }, ...docs.map((sequence) => ({ ...sequence.data(), id: sequence.id }))];
}

export async function readSequence({ db }: Dependencies, id: string): Promise<Sequence | undefined> {
  return id === FOLLOW_UP ? FIRST : (await sequenceRecords.in(db).doc(id).get()).data();
}

/** Counts who began a sequence, and whom its goal stopped. */
export const tallyOfSequence = (id: string): string => hashId('sequence', id);

/** In the order in which they go. */
export async function readSteps({ db, catalogue }: Dependencies, sequenceId: string): Promise<Step[]> {
  if (sequenceId === FOLLOW_UP)
    return catalogue.followUp.map(({ id, day, subject, paragraphs, action }) => ({
      ...{ id, day, subject, key: id, mailing: hashId(sequenceId, id), revision: 0 },
      message: paragraphs.join('\n\n'),
      format: 'text',
      nameFallback: '',
      buttonLabel: action?.label ?? '',
      buttonLink: action?.path ?? '',
    }));
  const { docs } = await sequenceEmails.in(db, sequenceId).orderBy('createdAt').get();
  return docs
    .map((step) => ({
      ...step.data(),
      id: step.id,
      key: `${sequenceId}/${step.id}`,
      mailing: hashId(sequenceId, step.id),
    }))
    .sort((a, b) => a.day - b.day);
}
