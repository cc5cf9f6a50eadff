import { Check, Minus } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { LIMITS } from '#domain/limits.ts';
import { generatePassword, PASSWORD_TOO_SHORT, passwordStrength } from '#domain/members/staff/password.ts';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { Checkbox, TextField } from '#ui/form/fields.tsx';
import { refuseFields, Submit, type FormValues } from '#ui/form/form.tsx';

const DIFFER = 'New passwords do not match';
const TONES = { Weak: 'bad', Fair: 'caution', Good: 'mind', Strong: 'good' } as const;

export function readStrongPassword({ password = '', confirmPassword }: FormValues): string {
  refuseFields({
    password: password.length < LIMITS.staffPassword && PASSWORD_TOO_SHORT,
    confirmPassword: confirmPassword !== password && DIFFER,
  });
  return password;
}

/** The end of a form that sets a staff password, with its button. Read it with `readStrongPassword`. */
export function StrongPassword({ submitLabel }: { submitLabel: string }): ReactNode {
  const first = useRef<HTMLInputElement>(null);
  const second = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState({ password: '', again: '' });
  const [shown, setShown] = useState(false);
  const differ = typed.again !== '' && typed.again !== typed.password;

  function note(): void {
    setTyped({ password: first.current?.value ?? '', again: second.current?.value ?? '' });
  }

  function generate(): void {
    const password = generatePassword((count) => crypto.getRandomValues(new Uint8Array(count)));
    for (const field of [first.current, second.current]) if (field) field.value = password;
    setShown(true);
    note();
  }

  const field = { type: shown ? 'text' : 'password', autoComplete: 'new-password', onChange: note };
  return (
    <>
      <TextField {...field} ref={first} name="password" label="New password" required />
      <Meter password={typed.password} />
      <TextField
        {...field}
        ref={second}
        name="confirmPassword"
        label="Confirm new password"
        error={differ ? DIFFER : undefined}
        required
      />
      <div className="flex flex-wrap items-center justify-between gap-x-4">
        <Checkbox label="Show password" checked={shown} onChange={({ target }) => setShown(target.checked)} />
        <Button variant="secondary" onClick={generate}>
          Generate password
        </Button>
      </div>
      <Submit pendingLabel="Saving..." disabled={differ}>
        {submitLabel}
      </Submit>
    </>
  );
}

function Meter({ password }: { password: string }): ReactNode {
  const { label, checks } = passwordStrength(password);
  const score = checks.filter(({ passed }) => passed).length;
  return (
    <div className="grid gap-2 text-sm">
      <div className="flex min-h-6 items-center gap-1">
        {checks.map((check, index) => (
          <span
            key={check.label}
            className={`h-1.5 flex-1 rounded-full ${index < score ? 'bg-ink' : 'bg-wash'}`}
          />
        ))}
        <span role="status" aria-label="Password strength" className="w-20 text-right">
          {password && <Badge tone={TONES[label]}>{label}</Badge>}
        </span>
      </div>
      <ul className="flex flex-wrap gap-x-4 gap-y-1">
        {checks.map(({ label: check, passed }) => (
          <li key={check} className={`flex items-center gap-1 ${passed ? 'text-good' : 'text-muted'}`}>
            {passed ? <Check size={14} /> : <Minus size={14} />} {check}
            <span className="sr-only">{passed ? ': yes' : ': no'}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
