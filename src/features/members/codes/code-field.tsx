import { useState, type ReactNode } from 'react';
import { Button } from '#ui/button.tsx';
import { TextField } from '#ui/form/fields.tsx';
import { takeFocus } from '#ui/take-focus.ts';

/** It is not a form, so that it can stand inside one. Giving it nothing takes the code off. */
export function CodeField({ code, onChange }: { code: string; onChange: (code: string) => void }): ReactNode {
  const [typed, setTyped] = useState<string>();
  if (typed === undefined)
    return (
      <div className="flex gap-5 text-sm *:min-h-11">
        <button type="button" className="link" onClick={() => setTyped(code)}>
          {code ? 'Change the code' : 'I have a code'}
        </button>
        {code && (
          <button type="button" className="link" onClick={() => onChange('')}>
            Remove the code
          </button>
        )}
      </div>
    );
  const apply = (): void => onChange(typed.trim());
  return (
    <div className="grid max-w-md grid-cols-[1fr_auto] items-end gap-2 not-first:mt-3">
      <TextField
        name="typedCode"
        label="Code"
        value={typed}
        maxLength={40}
        autoCapitalize="characters"
        autoComplete="off"
        ref={takeFocus}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={apply}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          apply();
        }}
      />
      <Button variant="secondary" onClick={apply}>
        Apply
      </Button>
    </div>
  );
}
