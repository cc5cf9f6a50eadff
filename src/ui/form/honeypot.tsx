import type { ReactNode } from 'react';

/** A field that only a script fills in. `visitorFields` sends it on, and the API then drops the form. */
export function Honeypot(): ReactNode {
  return (
    <div aria-hidden="true" inert className="sr-only">
      <input name="leaveBlank" tabIndex={-1} autoComplete="off" />
    </div>
  );
}
