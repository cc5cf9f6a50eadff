import type { ReactNode } from 'react';
import { spell } from '#domain/place/spelling.ts';
import { plural } from '#domain/text/counts.ts';
import { formatDay, formatMoment } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import type { Pages } from '#lib/api/use-pages.ts';
import { Few } from '#ui/few.tsx';
import { Paged } from '#ui/paged.tsx';

type Credits = Reply<'GET /api/credits'>;
type Entry = Credits['items'][number];
export type Lot = Credits['lots'][number];

const KINDS: Record<Entry['kind'], string> = {
  bought: 'Bought',
  given: 'Given',
  used: 'Used',
  returned: 'Returned',
  expired: 'Expired',
  withdrawn: 'Taken back',
};

interface Props {
  credits: Pages<Credits>;
  standing: { allowance: number; usedThisMonth: number; types: { id: string; title: string }[] };
  /** What can be done to a lot. */
  children?: (lot: Lot) => ReactNode;
}

/** The one ledger that a member, their coach and an admin all see. */
export function CreditLedger({
  credits,
  standing: { allowance, usedThisMonth, types },
  children,
}: Props): ReactNode {
  const lots = credits.data?.pages[0]?.lots ?? [];
  function termsOf({ sessionType, expiresAt, isShared }: Lot): string {
    const only = types.find(({ id }) => id === sessionType)?.title;
    const terms = [
      expiresAt ? `Until ${formatDay(expiresAt)}` : 'No expiry',
      only && `${only} only`,
      isShared && 'Shared with the company',
    ];
    return terms.filter(Boolean).join(' · ');
  }
  return (
    <div className="grid gap-4 wrap-anywhere">
      {(allowance > 0 || lots.length > 0) && (
        <ul aria-label="Left to book" className="grid gap-3 sm:grid-cols-2">
          {allowance > 0 && (
            <Balance left={Math.max(0, allowance - usedThisMonth)} name="This month, from the plan">
              {plural(allowance, 'session')} a month, used before any credit
            </Balance>
          )}
          {lots.map((lot) => (
            <Balance key={lot.id} left={lot.left} name={lot.name} action={children?.(lot)}>
              {termsOf(lot)}
            </Balance>
          ))}
        </ul>
      )}
      <Paged
        query={credits}
        empty={<p className="text-muted">No credits have been bought, given or used yet.</p>}
      >
        {(entries) => (
          <Few first={4} isList>
            {entries.map((entry) => (
              <Row key={entry.id} {...entry} />
            ))}
          </Few>
        )}
      </Paged>
    </div>
  );
}

function Balance({
  left,
  name,
  action,
  children,
}: {
  left: number;
  name: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 rounded-control bg-wash px-4 py-3">
      <p className="min-w-8 text-center text-xs text-muted">
        <span className="block font-serif text-3xl leading-none text-ink">{left}</span> left
      </p>
      <div className="min-w-40 flex-1">
        <p className="font-semibold">{name}</p>
        <p className="text-sm text-muted">{children}</p>
      </div>
      {action}
    </li>
  );
}

function Row({ kind, change, name, reason, sessionAt, attendance, at }: Entry): ReactNode {
  const session = sessionAt
    ? `Session on ${formatMoment(sessionAt)}${attendance ? `, ${attendance}` : ''}`
    : kind === 'used' && spell`Session since cancelled`;
  return (
    <li className="flex items-baseline gap-4 py-2.5">
      <div className="min-w-0 flex-1">
        <p>
          <span className="font-semibold">{KINDS[kind]}</span> · {name}
        </p>
        <p className="text-sm text-muted">{[formatDay(at), session, reason].filter(Boolean).join(' · ')}</p>
      </div>
      <p className={`font-semibold tabular-nums ${change > 0 ? 'text-good' : ''}`}>
        {change > 0 ? `+${change}` : `−${-change}`}
      </p>
    </li>
  );
}
