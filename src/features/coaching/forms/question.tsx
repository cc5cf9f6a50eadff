import { useEffect, useState, type ReactNode } from 'react';
import type { Question } from '#domain/coaching/forms/form.ts';
import { api } from '#lib/api/api.ts';
import { stored } from '#lib/storage.ts';
import { TextArea, TextField } from '#ui/form/fields.tsx';
import { useFieldError } from '#ui/form/form.tsx';
import { useSavedText } from '#ui/form/use-saved-text.ts';
import { useKeeping } from './use-keeping.ts';

interface Props<Asked = Question> {
  formId: string;
  question: Asked;
  saved: string;
}
type Picked = Extract<Question, { type: 'choice' | 'choices' | 'scale' }>;

const save = (
  { formId, question }: Props,
  body: { answer: string; was?: { answer: string } },
): Promise<unknown> =>
  api('PUT /api/forms/{id}/answers/{questionId}', { params: { id: formId, questionId: question.id }, body });

const labelOf = ({ question, required }: Question): string =>
  required ? question : `${question} (optional)`;

function Typed(props: Props): ReactNode {
  const { formId, question, saved } = props;
  const text = useSavedText(`form.${formId}.${question.id}`, saved);
  const { changed, problem } = useKeeping(() =>
    text.save((answer, was) => save(props, { answer, was: { answer: was } })),
  );
  const field = {
    ...text.field,
    ...{ name: question.id, label: labelOf(question), hint: question.hint, error: problem },
    onChange: () => (text.field.onChange(), changed()),
  };
  if (question.type === 'paragraph') return <TextArea rows={4} {...field} />;
  return (
    <TextField {...field} autoComplete="off" inputMode={question.type === 'number' ? 'decimal' : undefined} />
  );
}

/** For an answer that is picked, where the last tap wins. */
function usePicked(props: Props): { answer: string; pick: (answer: string) => void; problem?: string } {
  const [unsaved] = useState(() =>
    stored<string>('sessionStorage', `picked.${props.formId}.${props.question.id}`),
  );
  const [answer, setAnswer] = useState(() => unsaved.get() ?? props.saved);
  const { changed, problem } = useKeeping(async () => {
    const answer = unsaved.get();
    if (answer !== undefined) await save(props, { answer });
    if (unsaved.get() === answer) unsaved.set(undefined);
  });
  // One that was left unsaved goes now.
  useEffect(changed, [changed]);
  return { answer, problem, pick: (next) => (setAnswer(next), unsaved.set(next), changed()) };
}

function Day(props: Props): ReactNode {
  const { answer, pick, problem } = usePicked(props);
  const { id, hint } = props.question;
  return (
    <div className="max-w-xs">
      <TextField
        type="date"
        name={id}
        label={labelOf(props.question)}
        hint={hint}
        error={problem}
        max="9999-12-31"
        value={answer}
        onChange={({ target }) => pick(target.value)}
      />
    </div>
  );
}

const OPTION =
  'flex min-h-11 cursor-pointer items-center rounded-control border has-checked:border-ink has-focus-visible:outline-2';

function Options(props: Props<Picked>): ReactNode {
  const { question } = props;
  const { answer, pick, problem } = usePicked(props);
  const note = useFieldError(question.id) ?? problem;
  const isScale = question.type === 'scale';
  const options = isScale
    ? Array.from({ length: question.outOf }, (_, index) => String(index + 1))
    : question.options;
  const chosen = answer.split('\n');
  const isMany = question.type === 'choices';
  const toggle = (option: string): void =>
    pick(isMany ? options.filter((one) => chosen.includes(one) !== (one === option)).join('\n') : option);
  return (
    <fieldset
      aria-invalid={note ? true : undefined}
      tabIndex={-1}
      role={isMany ? undefined : 'radiogroup'}
      className="grid min-w-0 gap-2"
    >
      <legend className="mb-1.5 type-label">{labelOf(question)}</legend>
      <div
        className={
          isScale
            ? 'grid grid-cols-5 gap-1.5 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none'
            : 'grid gap-2'
        }
      >
        {options.map((option) => (
          <label
            key={option}
            className={`${OPTION} ${isScale ? 'relative justify-center font-semibold has-checked:bg-ink has-checked:text-paper' : 'gap-3 px-3.5 py-2 has-checked:bg-wash'}`}
          >
            <input
              type={isMany ? 'checkbox' : 'radio'}
              name={question.id}
              checked={chosen.includes(option)}
              onChange={() => toggle(option)}
              className={
                isScale ? 'absolute inset-0 size-full cursor-pointer opacity-0' : 'size-4 shrink-0 accent-ink'
              }
            />
            <span className="min-w-0 wrap-anywhere">{option}</span>
          </label>
        ))}
      </div>
      {isScale && (question.low ?? question.high) && (
        <p className="flex justify-between gap-6 text-sm text-muted">
          <span>{question.low && `1: ${question.low}`}</span>
          <span className="text-right">{question.high && `${question.outOf}: ${question.high}`}</span>
        </p>
      )}
      {(note ?? question.hint) && (
        <p aria-live="polite" className={`text-sm ${note ? 'text-bad' : 'text-muted'}`}>
          {note ?? question.hint}
        </p>
      )}
    </fieldset>
  );
}

/** One question, which saves its own answer. */
export function QuestionField({ question, ...rest }: Props): ReactNode {
  if (question.type === 'choice' || question.type === 'choices' || question.type === 'scale')
    return <Options question={question} {...rest} />;
  return question.type === 'date' ? (
    <Day question={question} {...rest} />
  ) : (
    <Typed question={question} {...rest} />
  );
}
