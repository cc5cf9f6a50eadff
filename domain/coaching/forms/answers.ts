import { LIMITS } from '#domain/limits.ts';
import { formatCount } from '#domain/text/counts.ts';
import type { Question } from './form.ts';

/** By question id. Each is text: a figure as it was typed, a date as `2026-03-05`, and several choices a line each. */
export type Answers = Record<string, string>;

export function answerTo(answers: Answers, { id }: Pick<Question, 'id'>): string {
  return (Object.hasOwn(answers, id) && answers[id]) || '';
}

/** What stops an answer from being kept. Half a figure is kept, since it is saved as it is typed. */
export function faultIn(question: Question, answer: string): string | undefined {
  if (answer === '') return undefined;
  const most = question.type === 'paragraph' || question.type === 'choices' ? LIMITS.message : LIMITS.name;
  if (answer.length > most) return `An answer here can have at most ${formatCount(most)} characters`;
  const fits =
    question.type === 'scale'
      ? /^[1-9]\d?$/.test(answer) && Number(answer) <= question.outOf
      : question.type === 'choices'
        ? answer.split('\n').every((one) => question.options.includes(one))
        : question.type === 'choice'
          ? question.options.includes(answer)
          : question.type !== 'date' || (/^\d{4}-\d\d-\d\d$/.test(answer) && !isNaN(Date.parse(answer)));
  return fits
    ? undefined
    : 'That is not an answer to this question. Reload the page, in case the form has changed';
}

/** What stops a form from being sent, by question id. */
export function gapsIn(questions: Question[], answers: Answers): Record<string, string> {
  const gaps = questions.flatMap((question): [string, string][] => {
    const answer = answerTo(answers, question);
    if (answer === '') return question.required ? [[question.id, 'Please answer this']] : [];
    return question.type === 'number' && !/\p{Nd}/u.test(answer)
      ? [[question.id, 'Please give a figure']]
      : [];
  });
  return Object.fromEntries(gaps);
}

export interface Scale {
  id: string;
  question: string;
  outOf: number;
  points: { date: string; value: number }[];
}

/** Each scale that has been answered on two days or more, in its latest words. `forms` are the oldest first. */
export function scalesIn(forms: { sentOn: string; questions: Question[]; answers: Answers }[]): Scale[] {
  const scales = new Map<string, Scale>();
  for (const { sentOn: date, questions, answers } of forms)
    for (const asked of questions) {
      const answer = answerTo(answers, asked);
      if (asked.type !== 'scale' || answer === '') continue;
      const { id, question, outOf } = asked;
      const key = `${id} ${outOf}`;
      const earlier = scales.get(key)?.points.filter((point) => point.date !== date) ?? [];
      scales.set(key, { id: key, question, outOf, points: [...earlier, { date, value: Number(answer) }] });
    }
  return [...scales.values()].filter(({ points }) => points.length > 1);
}
