import { expect, test } from 'vitest';
import { formsSchema } from '../forms/form.ts';
import { planTemplate, templatesAmong } from './read-templates.ts';

const library = {
  forms: [{ id: 'intake', title: 'Before we begin' }],
  agreements: [],
  threeSixties: [],
  courses: ['pears', 'plums'].map((id) => ({ id, lessons: [{ id: 'first', title: 'First steps' }] })),
  offers: [],
};
const read = (...steps) => templatesAmong(library).safeParse([{ id: 'one', title: 'One', weeks: 2, steps }]);

test('a step names its subject by title, in any case', () => {
  const [written] = read(
    { kind: 'form', form: 'before WE begin' },
    { kind: 'lesson', lesson: 'plums_first', afterSession: 2 },
  ).data;
  expect(planTemplate(written, library).steps).toMatchObject([
    { subject: 'intake', day: 0 },
    { subject: 'plums_first', day: null },
  ]);
});

test.for([
  [{ kind: 'form', form: 'Intake two' }, 'must be Before we begin'],
  [{ kind: 'lesson', lesson: 'First steps' }, 'could be pears_first or plums_first'],
  [{ kind: 'agreement', agreement: 'Ours' }, 'the site does not have'],
  [{ kind: 'action', action: 'Go', day: 15 }, 'after the last day'],
  [{ kind: 'action', action: 'Go', day: 1, afterSession: 1 }, 'remove one'],
])('%j is refused, naming the cause', ([step, cause]) => {
  expect(read(step).error.issues[0].message).toContain(cause);
});

test('two scales share a chart only if they ask one thing', () => {
  const form = (id, question) => ({ id, title: id, questions: [{ type: 'scale', id: 'q1', question }] });
  expect(
    formsSchema.safeParse([form('a', 'How calm?'), form('b', 'How rich?')]).error.issues[0].message,
  ).toContain('share a chart');
});
