import { useState, type ReactNode } from 'react';
import { formatCount, plural } from '#domain/text/counts.ts';
import { useSetUp } from '#features/members/public.ts';
import { api } from '#lib/api/api.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Card } from '#ui/card.tsx';
import { Notice } from '#ui/notice.tsx';
import { Loaded } from '#ui/states.tsx';
import { InvitationsCard } from './invitations-card.tsx';
import { StripeSteps, type Stranger } from './stripe-steps.tsx';

export default function StripePanel(): ReactNode {
  const [found, setFound] = useState<{ id: string; strangers: Stranger[] }>();
  const [soFar, setSoFar] = useState(0);

  async function look(): Promise<void> {
    const strangers: Stranger[] = [];
    let cursor: string | undefined;
    setFound(undefined);
    do {
      setSoFar(strangers.length);
      const page = await api('GET /api/admin/unlinked-subscriptions', { query: { cursor } });
      strangers.push(...page.items);
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
    setFound({ id: crypto.randomUUID(), strangers });
  }

  return (
    <Loaded query={useSetUp()}>
      {({ mode, plans }) => (
        <div className="grid gap-5">
          <Card title="1. Find who is paying you" aside={mode === 'test' && 'Stripe is in test mode'}>
            <div className="grid justify-items-start gap-4">
              <p className="max-w-prose text-muted">
                People who subscribe through your Stripe account become members, and go on paying what they
                pay now, on the same day. Nobody is emailed until you say so.
              </p>
              {mode === 'off' ? (
                <Notice kind="info">Set STRIPE_SECRET_KEY first, to the account that they pay.</Notice>
              ) : (
                <ActionButton
                  variant={found ? 'secondary' : 'primary'}
                  onPress={look}
                  pendingLabel={`Found ${formatCount(soFar)}...`}
                >
                  Look in Stripe
                </ActionButton>
              )}
              <p role="status" className="empty:hidden">
                {found && `Found ${plural(found.strangers.length, 'running subscription')} to bring in.`}
              </p>
            </div>
          </Card>
          {found && found.strangers.length > 0 && (
            <StripeSteps key={found.id} strangers={found.strangers} plans={plans} />
          )}
          <InvitationsCard />
        </div>
      )}
    </Loaded>
  );
}
