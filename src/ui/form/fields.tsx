import { useId, type ComponentProps, type ReactNode } from 'react';
import { useFieldError } from './form.tsx';

const CONTROL =
  'block min-h-11 w-full min-w-0 rounded-control border border-edge bg-surface px-3.5 py-2 outline-offset-0 placeholder:text-muted aria-invalid:border-bad [&[readonly]]:bg-wash';

interface Labelling {
  name: string;
  label: string;
  hint?: string;
  /** A problem known before the form is sent. Those found by sending it arrive by themselves. */
  error?: string;
  /** Stands under the hint. */
  notice?: ReactNode;
}

type ControlProps = Pick<
  ComponentProps<'input'>,
  'id' | 'name' | 'className' | 'aria-invalid' | 'aria-describedby'
>;

function Labelled({
  name,
  label,
  hint,
  error,
  notice,
  children,
}: Labelling & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const problem = useFieldError(name) ?? error;
  const note = problem ?? hint;
  return (
    <div className="grid min-w-0 content-start gap-1.5">
      <label htmlFor={id} className="type-label">
        {label}
      </label>
      {children({
        id,
        name,
        className: CONTROL,
        'aria-invalid': problem ? true : undefined,
        'aria-describedby': note && `${id}-note`,
      })}
      {note && (
        <p id={`${id}-note`} aria-live="polite" className={`text-sm ${problem ? 'text-bad' : 'text-muted'}`}>
          {note}
        </p>
      )}
      {notice}
    </div>
  );
}

export function TextField({
  name,
  label,
  hint,
  error,
  notice,
  ...input
}: Labelling & ComponentProps<'input'>): ReactNode {
  return (
    <Labelled {...{ name, label, hint, error, notice }}>
      {(control) => <input {...control} {...input} />}
    </Labelled>
  );
}

export function TextArea({
  name,
  label,
  hint,
  error,
  notice,
  ...textarea
}: Labelling & ComponentProps<'textarea'>): ReactNode {
  return (
    <Labelled {...{ name, label, hint, error, notice }}>
      {(control) => <textarea rows={6} {...control} {...textarea} />}
    </Labelled>
  );
}

export function Select({
  name,
  label,
  hint,
  error,
  options,
  ...select
}: Labelling & { options: { value: string; label: string }[] } & ComponentProps<'select'>): ReactNode {
  return (
    <Labelled {...{ name, label, hint, error }}>
      {(control) => (
        <select {...control} {...select}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

/** A `Select`'s options, from a table of labels. */
export function optionsFrom(labels: Record<string, string>): { value: string; label: string }[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

export function Checkbox({ label, ...input }: { label: ReactNode } & ComponentProps<'input'>): ReactNode {
  return (
    <label className="flex min-h-11 cursor-pointer items-center gap-3">
      <input type="checkbox" className="size-5 shrink-0 accent-ink" {...input} />
      <span>{label}</span>
    </label>
  );
}

interface ChoicesProps {
  name: string;
  legend: string;
  /** A `note` stands opposite its label, and a `hint` under it. */
  options: { value: string; label: string; note?: string; hint?: string }[];
  defaultValue?: string;
}

/** One choice from a few, each as a row that is easy to tap. */
export function Choices({ name, legend, options, defaultValue }: ChoicesProps): ReactNode {
  const problem = useFieldError(name);
  return (
    <fieldset className="grid gap-2">
      <legend className="mb-1.5 type-label">{legend}</legend>
      {options.map(({ value, label, note, hint }) => (
        <label
          key={value}
          className="flex min-h-11 cursor-pointer items-center gap-3 rounded-control border px-3.5 py-2 has-checked:border-ink has-checked:bg-wash"
        >
          <input
            type="radio"
            name={name}
            value={value}
            defaultChecked={value === defaultValue}
            className="size-4 shrink-0 accent-ink"
          />
          <span className="min-w-0 flex-1 font-semibold wrap-anywhere">
            {label}
            {hint && <span className="block text-sm font-normal text-muted"> {hint}</span>}
          </span>
          {note && <span className="text-right text-sm text-muted">{note}</span>}
        </label>
      ))}
      {problem && (
        <p aria-live="polite" className="text-sm text-bad">
          {problem}
        </p>
      )}
    </fieldset>
  );
}
