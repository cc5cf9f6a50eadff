import { lazy, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Notice } from '#ui/notice.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { PagedTable, TwoLines, type Column } from '#ui/table.tsx';
import { PurchasesList } from './purchases-list.tsx';

const PackageForm = lazy(() => import('./package-form.tsx'));
const PlanPriceForm = lazy(() => import('./plan-price-form.tsx'));

const COLUMNS: Column<Reply<'GET /api/admin/private-offers'>['items'][number]>[] = [
  { heading: 'To', cell: ({ to }) => <TwoLines first={to.name} second={to.email} /> },
  { heading: 'Offer', cell: ({ name, price }) => <TwoLines first={name} second={price} /> },
  { heading: 'Held until', cell: ({ expireAt }) => formatDay(expireAt) },
  {
    heading: 'Actions',
    cell: ({ id, name, to }) => (
      <ConfirmButton
        label="Withdraw"
        title="Withdraw the offer"
        onConfirm={() => api('DELETE /api/admin/private-offers/{id}', { params: { id } })}
      >
        <p>
          {to.name}’s link to {name} stops working. They are not emailed.
        </p>
      </ConfirmButton>
    ),
  },
];

export default function OffersScreen(): ReactNode {
  const agreed = usePages('GET /api/admin/private-offers');
  return (
    <>
      <ScreenHeader title="Offers" above="Packages, courses and tickets" />
      <Loaded query={useRead('GET /api/admin/offers')}>
        {(stock) => (
          <div className="grid gap-5">
            {!stock.canPay && <Notice kind="info">Stripe is not set up, so nobody can buy yet.</Notice>}
            <PurchasesList />
            <Card title="Private offers">
              {stock.canPay && (
                <div className="mb-5 flex flex-wrap gap-2">
                  <DialogButton label="Offer a package" variant="primary">
                    {(close) => <PackageForm stock={stock} onSent={close} />}
                  </DialogButton>
                  {stock.plans.length > 0 && (
                    <DialogButton label="Offer a plan">
                      {(close) => <PlanPriceForm stock={stock} onSent={close} />}
                    </DialogButton>
                  )}
                </div>
              )}
              <PagedTable
                caption="Private offers"
                columns={COLUMNS}
                query={agreed}
                empty={
                  <p className="text-muted">
                    None is waiting. Agreed a price with somebody? Email it to them from here.
                  </p>
                }
              />
            </Card>
            <Card
              title="On the site"
              aside={
                <a href={`${paths.adminContent}?tab=business`} className="link">
                  Add or edit
                </a>
              }
            >
              {stock.offers.length === 0 && (
                <p className="text-muted">
                  Nothing yet. Add an offer under Content, and it gets a sales page.
                </p>
              )}
              <ul>
                {stock.offers.map(({ id, name, price }) => (
                  <li key={id} className="flex flex-wrap justify-between gap-x-6 border-t py-3 last:pb-0">
                    <a href={paths.offer(id)} className="link">
                      {name}
                    </a>
                    <span className="text-muted">{price}</span>
                  </li>
                ))}
              </ul>
            </Card>
          </div>
        )}
      </Loaded>
    </>
  );
}
