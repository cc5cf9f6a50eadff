import type { ReactNode } from 'react';
import { formatMoney, formatSums } from '#domain/money/money.ts';
import { paths } from '#domain/site/paths.ts';
import { formatCount } from '#domain/text/counts.ts';
import { formatDay } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Figures } from '#ui/figures.tsx';
import { Fold } from '#ui/fold.tsx';
import { Notice } from '#ui/notice.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty, Loaded } from '#ui/states.tsx';
import { Earnings } from './earnings.tsx';
import { LinkCard, Terms } from './link-card.tsx';

type Partner = Reply<'GET /api/partner'>;

export default function PartnerScreen(): ReactNode {
  return (
    <>
      <ScreenHeader title="Partner" above="Your link, sign-ups and earnings" />
      <Loaded query={useRead('GET /api/settings')}>
        {({ roles }) =>
          roles.includes('partner') ? (
            <PartnerPage />
          ) : (
            <Empty
              title="You are not a partner"
              action={<ButtonLink href={paths.affiliate}>See how it works</ButtonLink>}
            >
              Partners earn commission on the people whom they introduce. If you have applied, we will email
              you our answer.
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

function PartnerPage(): ReactNode {
  return (
    <Loaded query={useRead('GET /api/partner')}>
      {(partner) => (
        <div className="grid max-w-4xl gap-5">
          {partner.endedAt ? (
            <Notice kind="info">
              This partnership ended on {formatDay(partner.endedAt)}. We will still pay what you have earned.
            </Notice>
          ) : (
            <LinkCard {...partner} />
          )}
          <Totals {...partner} />
          <Earnings />
          {partner.payouts.length > 0 && <Payouts {...partner} />}
          <Terms {...partner} />
        </div>
      )}
    </Loaded>
  );
}

function Totals({ signUps, balances }: Partner): ReactNode {
  const sum = (part: 'waiting' | 'owed' | 'paid', sign = 1): string =>
    formatSums(balances.map((one) => ({ ...one, amount: Math.max(0, sign * one[part]) })));
  return (
    <Card title="So far">
      <Figures
        figures={{
          'Sign-ups': formatCount(signUps),
          Waiting: sum('waiting'),
          'Owed to you': sum('owed'),
          'Paid to you': sum('paid'),
        }}
      />
      {balances.some(({ owed }) => owed < 0) && (
        <p className="mt-4 text-sm text-muted">
          {sum('owed', -1)} that we paid you has since been reversed. It comes off what you earn next.
        </p>
      )}
    </Card>
  );
}

function Payouts({ payouts }: Partner): ReactNode {
  return (
    <Fold title="Latest payouts">
      <ul className="divide-y">
        {payouts.map(({ id, at, amount, currency }) => (
          <li key={id} className="flex justify-between gap-4 py-3 first:pt-0 last:pb-0">
            {formatDay(at)} <strong>{formatMoney(amount, currency)}</strong>
          </li>
        ))}
      </ul>
    </Fold>
  );
}
