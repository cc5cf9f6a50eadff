import { lazy, Suspense, useState, type ReactNode } from 'react';
import { formatMoney } from '#domain/money/money.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { ApprovalNotice, LapsedNotice } from '#features/members/public.ts';
import { api } from '#lib/api/api.ts';
import { reload } from '#lib/api/query-client.ts';
import type { Reply } from '#lib/api/types.ts';
import { Button, ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Notice } from '#ui/notice.tsx';
import { Loading } from '#ui/states.tsx';
import { OwnCredits } from './own-credits.tsx';
import { PastSessions } from './past-sessions.tsx';
import { SessionActions } from './session-actions.tsx';
import { SessionList } from './session-list.tsx';
import type { Price } from './use-checkout.tsx';

const BookForm = lazy(() => import('./book-form.tsx'));
const LeftCheckout = lazy(() => import('./left-checkout.tsx'));

type Standing = Reply<'GET /api/sessions'>;
type Type = Standing['types'][number];

const BRAND = {
  locked: 'It comes with a higher plan.',
  open: 'Your plan includes it once.',
  booked: 'You have booked yours.',
};

function describeMeans({ allowance, usedThisMonth }: Standing, { credits }: Type): string {
  const left = Math.max(0, allowance - usedThisMonth) || 'none';
  const means = [
    allowance > 0 &&
      `Your plan includes ${plural(allowance, 'session')} a month. You have ${left} left this month.`,
    credits > 0 && `You have ${plural(credits, 'credit')} to book with.`,
  ];
  return (
    means.filter(Boolean).join(' ') ||
    'You have no private sessions to book, and you can message your coach at any time.'
  );
}

export function Sessions({ standing }: { standing: Standing }): ReactNode {
  const { lapsed, approval, allowance, credits, brandSession, sessions, types, timeZone } = standing;
  const [query] = useState(() => new URLSearchParams(location.search));
  const [booking, setBooking] = useState(query.get('book'));
  const [left] = useState(query.get('left') ?? standing.beingBooked);
  const hasPlan = !lapsed && approval === 'approved';
  const priceOf = ({ price }: Type): Price | undefined =>
    price === null ? undefined : { amount: price, text: formatMoney(price, standing.currency) };
  const canBook = (type: Type): boolean =>
    (type.isInPlan && hasPlan) || type.credits > 0 || type.price !== null;
  const [coaching, ...others] = types as [Type, ...Type[]];
  const chosen = types.find(({ id }) => id === booking);
  const upgrade = (
    <ButtonLink href={paths.subscription} variant="secondary">
      Upgrade Your Plan
    </ButtonLink>
  );
  const book = (id: string, label: string): ReactNode => (
    <Button onClick={() => setBooking(id)}>{label}</Button>
  );

  const { prerequisite } = standing;
  const first = prerequisite && (
    <Notice kind="info" action={<ButtonLink href={prerequisite.href}>{prerequisite.label}</ButtonLink>}>
      {prerequisite.message}
    </Notice>
  );

  function close(): void {
    setBooking(null);
    // A reload should not offer the same booking again.
    if (query.has('book')) history.replaceState(null, '', paths.sessions);
  }

  return (
    <div className="grid gap-5">
      <Suspense>{left && <LeftCheckout id={left} onSettled={reload} />}</Suspense>
      {lapsed ? credits === 0 && <LapsedNotice /> : allowance > 0 && <ApprovalNotice approval={approval} />}
      {first}
      <SessionList
        title="Coming up"
        sessions={sessions.filter(({ isOver }) => !isOver).toReversed()}
        timeZone={timeZone}
        pageOf={paths.session}
      >
        {(session) => <SessionActions session={session} timeZone={timeZone} hasPlan={hasPlan} />}
      </SessionList>
      <div className="grid gap-5 empty:hidden md:grid-cols-2 md:*:last:odd:col-span-2">
        {((!lapsed && (allowance > 0 || credits === 0)) || canBook(coaching)) && (
          <Card title="One-to-one coaching">
            <p className="mb-4 text-muted">{describeMeans(standing, coaching)}</p>
            {canBook(coaching) ? book(coaching.id, 'Book a session') : allowance === 0 && upgrade}
          </Card>
        )}
        {!lapsed && standing.brandSessionName && (
          <Card title={standing.brandSessionName}>
            <p className="mb-4 text-muted">
              One long look, with the founder, at what you want to be known for and how to get there.{' '}
              {BRAND[brandSession]}
            </p>
            {brandSession === 'locked' && upgrade}
            {brandSession === 'open' && hasPlan && book('brand', 'Book your strategy session')}
          </Card>
        )}
      </div>
      {others.some(canBook) && (
        <Card title="Other sessions">
          <ul className="-my-3 divide-y">
            {others.filter(canBook).map((type) => (
              <li key={type.id} className="flex items-center gap-4 py-3">
                <div className="min-w-0 flex-1 wrap-anywhere">
                  <p className="font-semibold">{type.title}</p>
                  <p className="text-sm text-muted">
                    {type.minutes} minutes ·{' '}
                    {[
                      type.isInPlan && hasPlan && 'one of your monthly sessions',
                      type.credits > 0 && 'a credit',
                      priceOf(type)?.text,
                    ]
                      .filter(Boolean)
                      .join(', or ')}
                  </p>
                  <p className="text-sm max-sm:hidden">{type.description}</p>
                </div>
                <Button
                  variant="secondary"
                  aria-label={`Book: ${type.title}`}
                  onClick={() => setBooking(type.id)}
                >
                  Book
                </Button>
              </li>
            ))}
          </ul>
        </Card>
      )}
      <OwnCredits standing={standing} />
      <PastSessions
        of={standing}
        pageOf={paths.session}
        timeZone={timeZone}
        readPage={(cursor) => api('GET /api/sessions/earlier', { query: { cursor } })}
      />
      <Dialog
        title={
          chosen ? (chosen === coaching ? 'Book a session' : chosen.title) : 'Book your strategy session'
        }
        open={chosen !== undefined || booking === 'brand'}
        onClose={close}
      >
        <Suspense fallback={<Loading />}>
          {first}
          {!first && chosen && (
            <BookForm
              kind="coaching"
              type={chosen}
              price={priceOf(chosen)}
              timeZone={timeZone}
              onBooked={close}
            />
          )}
          {!first && booking === 'brand' && <BookForm kind="brand" timeZone={timeZone} onBooked={close} />}
        </Suspense>
      </Dialog>
    </div>
  );
}
