import type { ReactNode } from 'react';
import type { Draft } from '#domain/sales/onboarding/answers.ts';
import type { Question, Step } from '#domain/sales/onboarding/steps.ts';
import { Select, TextArea, TextField } from '#ui/form/fields.tsx';

const AUTOCOMPLETE: Record<string, string> = {
  firstName: 'given-name',
  lastName: 'family-name',
  role: 'organization-title',
};
const EMAIL_HINT = 'We send your summary here. It does not put you on a mailing list.';

function takesSeveral(name: string): boolean {
  return name === 'goals' || name === 'challenges';
}

/** The answers on one step, as its form holds them now. */
export function readStep(form: HTMLFormElement, { questions }: Step): Draft {
  const data = new FormData(form);
  return Object.fromEntries(
    questions.map(({ name }) => [name, takesSeveral(name) ? data.getAll(name) : (data.get(name) ?? '')]),
  );
}

/** Short fields go two to a row. */
export function StepFields({ questions, draft }: { questions: Question[]; draft: Draft }): ReactNode {
  return (
    <div className="grid gap-x-4 gap-y-5 sm:grid-cols-2">
      {questions.map((question) => (
        <div
          key={question.name}
          className={question.name in AUTOCOMPLETE || question.name === 'industry' ? '' : 'col-span-full'}
        >
          <Field question={question} draft={draft} />
        </div>
      ))}
    </div>
  );
}

function Field({ question, draft }: { question: Question; draft: Draft }): ReactNode {
  const { name, label, hint, options } = question;
  const field = { name, label, hint, defaultValue: String(draft[name] ?? '') };
  if (name === 'email') return <TextField {...field} type="email" autoComplete="email" hint={EMAIL_HINT} />;
  if (name in AUTOCOMPLETE) return <TextField {...field} autoComplete={AUTOCOMPLETE[name]} />;
  if (!options) return <TextArea {...field} rows={3} />;
  if (name !== 'industry') return <Options question={question} draft={draft} />;
  return (
    <Select {...field} options={['', ...options].map((value) => ({ value, label: value || 'Choose one' }))} />
  );
}

function Options({
  question: { name, label, hint, options = [] },
  draft,
}: {
  question: Question;
  draft: Draft;
}): ReactNode {
  const several = takesSeveral(name);
  return (
    <fieldset className="grid gap-2 sm:grid-cols-2">
      <legend className="mb-1.5 type-label">
        {label} {several && <span className="font-normal text-muted">(choose any)</span>}
      </legend>
      {hint && <p className="col-span-full text-sm text-muted">{hint}</p>}
      {options.map((option) => (
        <label
          key={option}
          className="flex min-h-12 cursor-pointer items-center gap-3 rounded-control border px-3.5 py-2 has-checked:border-ink has-checked:bg-wash"
        >
          <input
            type={several ? 'checkbox' : 'radio'}
            name={name}
            value={option}
            defaultChecked={[draft[name]].flat().includes(option)}
            className="size-4 shrink-0 accent-ink"
          />
          {option}
        </label>
      ))}
    </fieldset>
  );
}
