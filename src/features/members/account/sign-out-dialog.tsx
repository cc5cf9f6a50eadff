import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { keptDrafts } from '#lib/drafts/kept.ts';
import { signOut } from '#lib/session/session.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';

function SignOutDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Some writing is not saved" open onClose={onClose}>
      <p className="text-muted">It is on this device only, and signing out erases it.</p>
      <ul className="my-4 grid gap-2 wrap-anywhere">
        {keptDrafts().map(({ key, href, label }) => (
          <li key={key}>
            <a href={href} className="link" onClick={() => setTimeout(onClose)}>
              {label}
            </a>
          </li>
        ))}
      </ul>
      <form method="dialog" className="flex flex-wrap gap-2">
        <Button type="submit">Stay signed in</Button>
        <Button type="submit" variant="secondary" onClick={() => void signOut({ erasesDrafts: true })}>
          Erase it and sign out
        </Button>
      </form>
    </Dialog>
  );
}

/** Signs out, but asks first if that would erase a draft. It brings its own root, so a public page can call it too. */
export function signOutOrAsk(): void {
  if (keptDrafts().length === 0) return void signOut();
  const place = document.body.appendChild(document.createElement('div'));
  const root = createRoot(place);
  function close(): void {
    removeEventListener('popstate', close);
    root.unmount();
    place.remove();
  }
  addEventListener('popstate', close);
  root.render(<SignOutDialog onClose={close} />);
}
