import * as z from 'zod';
import { sampleable } from '#domain/content/samples.ts';
import { uniqueIds } from '#domain/content/unique-ids.ts';
import { writtenList, writtenText, yesOrNo } from '#domain/content/written.ts';
import { writtenMoney } from '#domain/money/schema.ts';
import { emailAddress, slug } from '#domain/text/fields.ts';
import { bufferLength, sessionLength } from '../booking/grid.ts';

export const MOST_QUESTIONS = 8;
const MOST_HOSTS = 10;

/** The two sessions that the rest of the file describes. */
const RESERVED = ['strategy', 'brand'];

export const cancelNotice = z.int().min(0).max(720, 'can be at most 720, which is 30 days');

const hosts = writtenList
  .transform((names) => names.map((name) => name.toLowerCase()))
  .superRefine((names, context) => {
    if (names.length > MOST_HOSTS) context.addIssue(`can have at most ${MOST_HOSTS} people`);
    for (const name of names)
      if (name !== 'owner' && !emailAddress.safeParse(name).success)
        context.addIssue(`must each be "owner" or the email address of one of your staff, not "${name}"`);
  });

const question = z.strictObject({
  question: writtenText,
  required: yesOrNo.default(false).meta({ title: 'It must be answered' }),
});

const writtenType = sampleable({
  id: slug
    .refine((id) => !RESERVED.includes(id), `cannot be ${RESERVED.join(' or ')}`)
    .meta({
      title: 'Short name',
      description:
        'Its booking link is /book/ and then this, so leave it as it is once it is published. "coaching" takes the place of the standard coaching session.',
    }),
  title: writtenText,
  description: writtenText.meta({ widget: 'long' }),
  minutes: sessionLength,
  price: writtenMoney.optional().describe('With a price, anybody can pay to book it.'),
  credit: yesOrNo.default(false).meta({
    title: 'A credit pays for it',
    description: 'One of a plan’s monthly sessions, or a credit from a package or a company.',
  }),
  hosts: hosts.default([]).meta({
    description: '"owner", or the email addresses of staff. With none, it is with the client’s own coach.',
    widget: 'words',
  }),
  bufferBefore: bufferLength.default(0).meta({ title: 'Minutes kept free before it' }),
  bufferAfter: bufferLength.default(0).meta({ title: 'Minutes kept free after it' }),
  cancelNoticeHours: cancelNotice.optional().meta({
    title: 'Hours of notice for a free cancellation',
    description: 'Only if it differs from that of your other sessions.',
  }),
  agenda: z.array(z.string()).default([]).meta({ title: 'What it covers' }),
  questions: z
    .array(question)
    .max(MOST_QUESTIONS, `can have at most ${MOST_QUESTIONS} questions`)
    .refine((all) => new Set(all.map((one) => one.question)).size === all.length, 'has a question twice')
    .default([])
    .describe('Asked when it is booked.'),
}).superRefine(({ id, price, credit }, context) => {
  const refuse = (message: string): void => context.addIssue({ code: 'custom', path: ['credit'], message });
  if (id === 'coaching' && !credit) refuse('must be true for "coaching", which plans and packages pay for');
  else if (price === undefined && !credit) refuse('must be true for a session that has no price');
});

export type WrittenType = z.output<typeof writtenType>;

export const writtenTypes = z.array(writtenType).superRefine(uniqueIds);
