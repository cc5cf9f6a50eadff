import type { ReactNode } from 'react';
import type { Reply } from '#lib/api/types.ts';
import { useFieldError } from '#ui/form/form.tsx';
import { Notice } from '#ui/notice.tsx';
import { CodeField } from '../codes/code-field.tsx';

interface Props {
  /** As it was last checked. */
  checked: Reply<'GET /api/quote'>['code'];
  code: string;
  onChange: (code: string) => void;
}

export function OrderCode({ checked, code, onChange }: Props): ReactNode {
  // Whether this person has already used it is known only once they order, and the form then says so.
  const refusal = useFieldError('code');
  function change(typed: string): void {
    // In the address, it outlasts a reload or a visit to the sign-in page.
    const address = new URL(location.href);
    address.searchParams.set('code', typed);
    history.replaceState(history.state, '', address);
    onChange(typed);
  }
  return (
    <div className="grid gap-1">
      {checked && !refusal?.includes(checked.name) && (
        <Notice kind={checked.problem ? 'warning' : 'success'}>
          {checked.problem
            ? `${checked.problem} The price is shown without it.`
            : `The price includes the code ${checked.name}.`}
        </Notice>
      )}
      <CodeField code={code} onChange={change} />
    </div>
  );
}
