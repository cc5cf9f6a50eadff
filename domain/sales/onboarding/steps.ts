import * as z from 'zod';
import { ONBOARDING } from '#business';
import { ApiError } from '#domain/errors.ts';
import { decimalsOf, formatMoney } from '#domain/money/money.ts';
import { answersSchema, type Answers } from './answers.ts';
import { QUESTION_NAMES, type QuestionName } from './questionnaire.ts';

const questionSchema = z.object({
  name: z.enum(QUESTION_NAMES),
  label: z.string(),
  hint: z.string().optional(),
  /** Left out, the answer is typed. */
  options: z.array(z.string()).optional(),
});

export const stepsSchema = z.array(z.object({ title: z.string(), questions: z.array(questionSchema) }));

export type Question = z.output<typeof questionSchema>;
export type Step = z.output<typeof stepsSchema>[number];

/** Each with the most that it allows, in the currency's smallest unit. */
export function budgetBands(currency: string): { answer: string; most: number }[] {
  const limits = ONBOARDING.budget.limits
    .toSorted((a, b) => a - b)
    .map((limit) => limit * 10 ** decimalsOf(currency));
  // Four figures go without a separator.
  const [first, ...words] = limits.map((limit) =>
    formatMoney(limit, currency).replace(/(?<=^\D*\d)\D(?=\d{3}\D*$)/, ''),
  );
  return [
    { answer: `Under ${first}`, most: (limits[0] ?? 0) - 1 },
    ...words.map((upper, index) => ({
      answer: `${[first, ...words][index]}-${upper}`,
      most: limits[index + 1] ?? 0,
    })),
    { answer: `${words.at(-1) ?? first}+`, most: Infinity },
  ];
}

export function questionOf(name: QuestionName, currency: string): Question {
  if (name === 'firstName') return { name, label: 'First name' };
  if (name === 'lastName') return { name, label: 'Last name' };
  if (name === 'email') return { name, label: 'Email' };
  const written = ONBOARDING[name];
  const answers =
    name === 'budget' ? budgetBands(currency) : 'answers' in written ? written.answers : undefined;
  const options = answers?.map((one) => (typeof one === 'string' ? one : one.answer));
  return { name, label: written.label, hint: written.hint, options };
}

/** The questions as a form shows them. */
export function stepsIn(currency: string): Step[] {
  return ONBOARDING.steps.map(({ title, asks }) => ({
    title,
    questions: asks.map((name) => questionOf(name, currency)),
  }));
}

/** Refuses a request whose answer is not one of its question's options, and leaves out those to questions that are not asked. */
export function requireOffered(answers: Answers, currency: string): Answers {
  const asked = stepsIn(currency).flatMap(({ questions }) => questions);
  for (const { name, label, options } of asked) {
    if (!options || [answers[name]].flat().every((given) => !given || options.includes(given))) continue;
    const message = `${label} must be ${Array.isArray(answers[name]) ? 'among' : 'one of'}: ${options.join(', ')}`;
    throw new ApiError('invalid', message, { [`answers.${name}`]: message });
  }
  return answersSchema.parse(Object.fromEntries(asked.map(({ name }) => [name, answers[name]])));
}
