import type { ReactNode } from 'react';
import { formatDay } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { Badge } from '#ui/badge.tsx';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Few } from '#ui/few.tsx';
import { Paged } from '#ui/paged.tsx';
import { standingOf } from './standing.ts';

export default function PurchasesCard(): ReactNode {
  const purchases = usePages('GET /api/account/purchases');
  const { offered, items = [] } = purchases.data?.pages[0] ?? {};
  return (
    <>
      {offered && (
        <Card title={`Your offer: ${offered.name}`} className="border-spirit">
          <p className="mb-4">The agreed price is held for you until {formatDay(offered.heldUntil)}.</p>
          <ButtonLink href={offered.href}>See the offer</ButtonLink>
        </Card>
      )}
      {(items.length > 0 || purchases.error) && (
        <Card title="Your purchases">
          <Paged query={purchases} empty={null}>
            {(rows) => (
              <Few first={2}>
                {rows.map((purchase) => (
                  <Bought key={purchase.id} {...purchase} />
                ))}
              </Few>
            )}
          </Paged>
        </Card>
      )}
    </>
  );
}

function Bought(purchase: Reply<'GET /api/account/purchases'>['items'][number]): ReactNode {
  const { name, includes, paidAt, invoices, running } = purchase;
  const { tone, label, text } = standingOf(purchase);
  const owed = running && invoices.find(({ isPaid }) => !isPaid)?.url;
  return (
    <article aria-label={name} className="grid justify-items-start gap-1.5 border-t pt-4">
      <div className="flex w-full items-start justify-between gap-3">
        <h3 className="font-semibold wrap-anywhere">{name}</h3>
        <Badge tone={tone}>{label}</Badge>
      </div>
      <p className="text-muted">
        Bought on {formatDay(paidAt)}. {includes.join('. ')}.
      </p>
      <p>{text}</p>
      {owed && <ButtonLink href={owed}>Pay now</ButtonLink>}
      <p className="flex flex-wrap gap-x-4 gap-y-1 text-sm">
        {invoices.map(
          ({ at, url, isPaid }) =>
            isPaid &&
            url && (
              <a key={url} href={url} className="link">
                Invoice of {formatDay(at)}
              </a>
            ),
        )}
      </p>
    </article>
  );
}
