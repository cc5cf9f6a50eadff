import type { ReactNode } from 'react';
import { firebaseAuth } from '#lib/session/firebase-auth.ts';
import { Form, Submit } from '#ui/form/form.tsx';

/** Browsers allow a window to open only just after a click, so Firebase is started before one. */
function getReady(): void {
  firebaseAuth().catch(() => undefined);
}

export function GoogleButton({ onPress }: { onPress: () => Promise<unknown> }): ReactNode {
  return (
    <Form onSubmit={onPress} className="mt-4" onPointerEnter={getReady} onFocus={getReady}>
      <p className="flex items-center gap-3 text-sm text-muted before:flex-1 before:border-t after:flex-1 after:border-t">
        or
      </p>
      <Submit variant="secondary" pendingLabel="Waiting for Google...">
        Continue with Google
      </Submit>
    </Form>
  );
}
