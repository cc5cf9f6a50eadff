import { useStore } from '@nanostores/react';
import { MessageCircle } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { resumeWatching } from '#features/sales/public.ts';
import { $session } from '#lib/session/session.ts';

/**
 * The member app's chat button. On a phone it takes the last place in the bottom bar, where it covers nothing.
 * What it opens is fetched by the first press.
 */
export function Launcher(): ReactNode {
  const session = useStore($session, { ssr: 'initial' });
  const [panel, setPanel] = useState<ReactNode>(<p className="p-4 text-muted">Loading...</p>);
  useEffect(() => {
    if (session.status === 'signed-in') resumeWatching();
  }, [session.status]);
  if (session.status !== 'signed-in') return null;

  function load(): void {
    import('./member-panel.tsx').then(
      ({ MemberPanel }) => setPanel(<MemberPanel id="chat" />),
      () =>
        setPanel(
          <p role="alert" className="p-4">
            The assistant could not be loaded. Check your connection and reload the page.
          </p>,
        ),
    );
  }

  return (
    <aside key={session.id} aria-label="Assistant" className="print:hidden">
      <button
        type="button"
        popoverTarget="chat"
        data-chat-launcher
        aria-label="Open the assistant"
        onClick={load}
        className="fixed right-0 bottom-[env(safe-area-inset-bottom)] z-20 grid h-15 w-1/5 content-center justify-items-center gap-0.5 text-xs font-semibold text-muted max-lg:pt-0.5 max-lg:-outline-offset-2 lg:right-1.5 lg:bottom-4 lg:size-11 lg:rounded-full lg:bg-action lg:text-paper lg:shadow-lift lg:transition lg:hover:scale-105"
      >
        <MessageCircle size={20} /> <span className="lg:hidden">Assistant</span>
      </button>
      <div
        id="chat"
        popover="manual"
        role="dialog"
        aria-label="Chat"
        className="fixed inset-auto right-3 bottom-[calc(4.25rem+env(safe-area-inset-bottom))] w-[25rem] max-w-[calc(100%-1.5rem)] rounded-card border bg-surface text-ink shadow-lift lg:right-1.5 lg:bottom-3"
      >
        {panel}
      </div>
    </aside>
  );
}
