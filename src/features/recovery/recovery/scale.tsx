import { useId, type ReactNode } from 'react';
import { useFieldError } from '#ui/form/form.tsx';

interface Props {
  name: string;
  label: string;
  low: string;
  high: string;
  defaultValue: number | undefined;
}

/** One answer from 1 to 5, as a row of radio buttons that a thumb can hit. */
export function Scale({ name, label, low, high, defaultValue }: Props): ReactNode {
  const id = useId();
  const problem = useFieldError(name);
  return (
    <div
      role="radiogroup"
      aria-labelledby={id}
      aria-describedby={`${id}-note`}
      aria-invalid={problem ? true : undefined}
      tabIndex={-1}
      className="grid grid-cols-[1fr_minmax(0,13.5rem)] items-center gap-x-2 sm:grid-cols-[1fr_minmax(0,62%)]"
    >
      <div className="grid leading-tight">
        <span id={id} className="type-label">
          {label}
        </span>
        <span id={`${id}-note`} className="text-xs text-muted">
          {low} to {high.toLowerCase()}
        </span>
      </div>
      <div className="grid grid-cols-5 gap-1 sm:gap-1.5">
        {[1, 2, 3, 4, 5].map((value) => (
          <label
            key={value}
            className="relative grid min-h-11 place-items-center rounded-control border border-edge font-semibold hover:bg-wash has-checked:border-ink has-checked:bg-ink has-checked:text-paper"
          >
            <input
              type="radio"
              name={name}
              value={value}
              defaultChecked={value === defaultValue}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-control"
            />
            {value}
          </label>
        ))}
      </div>
      {problem && <p className="col-span-2 text-sm text-bad">{problem}</p>}
    </div>
  );
}
