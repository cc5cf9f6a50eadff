import { useStore } from '@nanostores/react';
import { Sparkle } from 'lucide-react';
import { Fragment, useEffect, useState, type ReactNode } from 'react';
import { resumeWatching } from '#features/sales/public.ts';
import { $session } from '#lib/session/session.ts';

/** The member app's chat button. What it opens is fetched by the first press. */
export function Launcher(): ReactNode {
  const session = useStore($session, { ssr: 'initial' });
  const [panel, setPanel] = useState<ReactNode>(<p className="p-4 text-muted">Loading...</p>);
  useEffect(() => {
    if (session.status === 'signed-in') resumeWatching();
  }, [session.status]);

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
    <Fragment key={'id' in session ? session.id : ''}>
      <button
        type="button"
        popoverTarget="chat"
        data-chat-launcher
        aria-label="Open the assistant"
        onClick={load}
        disabled={session.status !== 'signed-in'}
        className="tool"
      >
        <Sparkle size={20} /> <span className="max-lg:hidden">Assistant</span>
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
    </Fragment>
  );
}
