import * as z from 'zod';
import {
  currentPlans,
  intervalsOf,
  isByAgreement,
  priceInWords,
  type Plan,
  type Pricing,
} from '#domain/members/billing/plans.ts';
import { spell } from '#domain/place/spelling.ts';
import { helpSchema } from '#domain/site/help.ts';
import { isOffered } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { allOf, plural } from '#domain/text/counts.ts';
import { slugify } from '#domain/text/words.ts';

/** `content/chat.yaml`. */
export const chatSchema = z.strictObject({
  greeting: z.string(),
  starters: z.array(z.string()).meta({ title: 'Suggested questions' }),
  answers: helpSchema.element.shape.questions.describe('It also knows the help answers and the plans.'),
  synonyms: z
    .array(
      z.union(
        [z.string().transform((line) => line.split(/[,;]/)), z.array(z.string())],
        'must be words with commas between them',
      ),
    )
    .describe('Each line is words that mean the same, with commas between them.'),
});

export interface Passage {
  question: string;
  alsoAsked?: string[];
  answer: string;
  /** Of the plan that it describes. */
  name?: string;
  link?: { label: string; href: string };
}

export interface Knowledge {
  passages: Passage[];
  starters: string[];
  /** Each group's words and phrases are taken to mean the same. */
  synonyms: string[][];
}

export const BOOK = { label: 'Book a free strategy session', href: paths.book };

export const BOOKING: Passage = {
  question: 'Book a call',
  alsoAsked: [
    'Can I book a call?',
    'I would like to book a strategy session',
    'How do I book the free call?',
    'Can we schedule a meeting?',
    'I want to arrange a consultation',
    'Can I set up a time to talk?',
    'Do you have any slots available for a call?',
    'Book me in',
    'Where is your booking link?',
    'Can I book a demo?',
  ],
  answer: 'You can choose a time for a free strategy session, shown in your own time zone.',
  link: BOOK,
};

function describePlan(pricing: Pricing, plan: Plan): Passage {
  const { name, description, keyFeatures } = plan;
  const prices = intervalsOf(plan).map((interval) => priceInWords(pricing, plan, interval));
  const unpriced = isByAgreement(plan) ? 'Its price is agreed with you.' : 'It is free.';
  const cost = prices.length > 0 ? `It costs ${prices.join(', or ')}.` : unpriced;
  return {
    question: `What does ${name} include and cost?`,
    name,
    alsoAsked: [
      `Tell me about ${name}`,
      `What is ${name}?`,
      `How much is ${name}?`,
      `What do I get with ${name}?`,
      `What is included in ${name}?`,
    ],
    answer: `${name}: ${description} ${cost} It includes: ${keyFeatures.join('; ')}.`,
    link: { label: 'Compare the plans', href: paths.pricing },
  };
}

/** Everything that the chat may say: the help centre, the plans, and its own few answers. */
export function gatherKnowledge(
  chat: z.output<typeof chatSchema>,
  help: z.output<typeof helpSchema>,
  pricing: Pricing,
): Knowledge {
  const plans = currentPlans(pricing);
  const sessions = plans.map(
    ({ name, coachingSessions }) =>
      `${name} has ${coachingSessions ? plural(coachingSessions, 'private session') : 'none'}`,
  );
  return {
    synonyms: chat.synonyms,
    starters: chat.starters,
    passages: [
      ...help
        .flatMap(({ questions }) => questions)
        .map((entry) => ({
          link: {
            label: spell`Read this in the help centre`,
            href: `${paths.help}#${slugify(entry.question)}`,
          },
          ...entry,
        })),
      ...plans.map((plan) => describePlan(pricing, plan)),
      {
        question: 'How many private coaching sessions do I get?',
        alsoAsked: [
          'How many one-to-one sessions are included each month?',
          'How often do I meet my coach?',
          'How many calls with a coach does each plan have?',
          'How much individual time do I get with a coach?',
          'Which plans include one-to-one sessions?',
          'Are the private sessions weekly or monthly?',
        ],
        answer: `Each month, ${allOf(sessions)}.`,
        link: { label: 'Compare the plans', href: paths.pricing },
      },
      ...chat.answers,
      BOOKING,
    ].map(({ link, ...passage }: Passage) => (link && isOffered(link.href) ? { ...passage, link } : passage)),
  };
}
