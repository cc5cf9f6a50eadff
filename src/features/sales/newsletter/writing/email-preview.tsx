import { useState, type ReactNode } from 'react';
import type { Email } from '#domain/sales/newsletter/email.ts';
import { api } from '#lib/api/api.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Notice } from '#ui/notice.tsx';
import { Loaded } from '#ui/states.tsx';
import { toast } from '#ui/toasts.tsx';

const VIEWS = [
  ['light', 'Light'],
  ['dark', 'Dark'],
  ['text', 'Plain text'],
] as const;

/** `children` are what can be done with it. They show only for an email that can be sent. */
export function EmailPreview({ email, children }: { email: Email; children?: ReactNode }): ReactNode {
  const preview = useRead('POST /api/admin/broadcast-previews', { body: email, staleTime: 'static' });
  const [view, setView] = useState<(typeof VIEWS)[number][0]>('light');

  async function test(): Promise<void> {
    const { to } = await api('POST /api/admin/broadcast-tests', { body: email });
    toast('success', 'Test on its way', `It is going to ${to}.`);
  }

  const views = VIEWS.map(([id, label]) => (
    <Button key={id} variant="quiet" size="chip" aria-pressed={id === view} onClick={() => setView(id)}>
      {label}
    </Button>
  ));
  return (
    <Card title="Preview" aside={views}>
      <Loaded query={preview}>
        {(shown) => (
          <div className="grid gap-4">
            {view === 'text' ? (
              <p className="rounded-control bg-wash p-5 wrap-anywhere whitespace-pre-wrap">{shown.text}</p>
            ) : (
              <iframe
                title="The email as it will look"
                // It is held to this page's content security policy, which runs no inline script.
                srcDoc={shown[view].replace('<head>', '<head><base target="_blank">')}
                className="h-[min(36rem,65dvh)] w-full rounded-control border"
              />
            )}
            {shown.isClipped && (
              <Notice kind="warning">
                It is so long that Gmail will hide the end, with the unsubscribe link, behind “View entire
                message”.
              </Notice>
            )}
            <div className="flex flex-wrap gap-2">
              <ActionButton variant="secondary" onPress={test} pendingLabel="Sending...">
                Send me a test
              </ActionButton>
              {children}
            </div>
          </div>
        )}
      </Loaded>
    </Card>
  );
}
