import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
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
  // Whether this person has already used it is known only once they order. It then comes off the price.
  const refusal = useFieldError('code');
  const [refused, setRefused] = useState<string>();
  function change(typed: string): void {
    // In the address, it outlasts a reload or a visit to the sign-in page.
    const address = new URL(location.href);
    address.searchParams.set('code', typed);
    history.replaceState(history.state, '', address);
    onChange(typed);
  }
  if (refusal && refusal !== refused) setRefused(refusal);
  const drop = useEffectEvent(() => change(''));
  useEffect(() => void (refusal && drop()), [refusal]);
  const problem = checked ? checked.problem : refused;
  return (
    <div className="grid gap-1">
      {problem ? (
        <Notice kind="warning">{problem} The price is shown without it.</Notice>
      ) : (
        checked && <Notice kind="success">The price includes the code {checked.name}.</Notice>
      )}
      <input type="hidden" name="code" />
      <CodeField key={refused} code={code} onChange={change} />
    </div>
  );
}
