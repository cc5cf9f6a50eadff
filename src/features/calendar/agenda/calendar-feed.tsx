import { useState, type ReactNode } from 'react';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/form/fields.tsx';
import { Loaded } from '#ui/states.tsx';
import { toast } from '#ui/toasts.tsx';

export function CalendarFeed(): ReactNode {
  const feed = useRead('GET /api/calendar-feed');
  const [url, setUrl] = useState<string>();

  async function make(): Promise<void> {
    setUrl((await api('PUT /api/calendar-feed', { body: { token: crypto.randomUUID() } })).url);
  }

  async function revoke(): Promise<void> {
    await api('DELETE /api/calendar-feed');
    setUrl(undefined);
    toast('success', 'Feed revoked', 'The old address no longer works.');
  }

  return (
    <Card title="Your private calendar feed">
      <Loaded query={feed}>
        {({ createdAt }) => (
          <div className="grid max-w-prose gap-4">
            <p className="text-muted">
              Subscribe once, and your events, meetings and sessions stay up to date in your own calendar.
              Anyone who has the address can see them, meeting links included. A new password, or signing out
              everywhere, ends it.
            </p>
            {url ? (
              <TextField
                name="feed"
                label="Feed address"
                hint="It is shown only this once. Add it to your calendar “from URL”."
                value={url}
                readOnly
                onFocus={({ target }) => target.select()}
              />
            ) : (
              createdAt && <p>You made an address on {formatDay(createdAt)}. Making a new one ends it.</p>
            )}
            <div className="flex flex-wrap gap-2">
              {url && <ButtonLink href={url.replace(/^https?:/, 'webcal:')}>Open in calendar app</ButtonLink>}
              <ActionButton
                variant={createdAt ? 'secondary' : 'primary'}
                pendingLabel="Making..."
                onPress={make}
              >
                {createdAt ? 'Make a new address' : 'Make my feed'}
              </ActionButton>
              {createdAt && (
                <ActionButton variant="quiet" pendingLabel="Revoking..." onPress={revoke}>
                  Revoke
                </ActionButton>
              )}
            </div>
          </div>
        )}
      </Loaded>
    </Card>
  );
}
