import { lazy, useState, type ReactNode } from 'react';
import { isOwed } from '#domain/members/organisations/labels.ts';
import { paths } from '#domain/site/paths.ts';
import { api } from '#lib/api/api.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { useRead } from '#lib/api/use-read.ts';
import { BackLink } from '#ui/back-link.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Facts } from '#ui/facts.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { OrdersCard } from './orders-card.tsx';
import { PeopleCard } from './people-card.tsx';
import type { Order, StaffCompany } from './replies.ts';
import { SeatFigures } from './seat-figures.tsx';
import { SponsorsCard } from './sponsors-card.tsx';

const CompanyForm = lazy(() => import('./company-form.tsx'));
const SaleForm = lazy(() => import('./sale-form.tsx'));

export default function CompanyDetail({ id }: { id: string }): ReactNode {
  const params = { id };
  const [search, setSearch] = useState<string>();
  const people = usePages('GET /api/admin/companies/{id}/seats', { params, query: { search } });
  return (
    <>
      <BackLink href={paths.adminCompanies}>Companies</BackLink>
      <Loaded query={useRead('GET /api/admin/companies/{id}', { params })}>
        {(company) => (
          <>
            <ScreenHeader
              title={company.name}
              actions={
                <DialogButton label="Sell seats" variant="primary">
                  {(close) => <SaleForm company={company} onDone={close} />}
                </DialogButton>
              }
            />
            <div className="grid gap-5">
              <SeatFigures {...company} />
              <OrdersCard
                title="Orders"
                orders={company.orders}
                advice="Nothing is sold yet. Each sale issues a Stripe invoice."
                onCheck={() => api('POST /api/admin/companies/{id}/refresh', { params })}
                actions={(order) => <OrderActions company={company} order={order} />}
              />
              <div className="grid gap-5 md:grid-cols-2">
                <SponsorsCard {...company} />
                <DetailsCard company={company} />
              </div>
              <PeopleCard
                query={people}
                search={search}
                onSearch={setSearch}
                advice="The company’s sponsor invites its people."
              />
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}

function OrderActions({ company, order }: { company: StaffCompany; order: Order }): ReactNode {
  const line = company.orders.filter(({ lineId }) => lineId === order.lineId);
  const params = { id: company.id, orderId: order.id };
  return (
    <>
      {order.seats > 0 && line[0] === order && (
        <DialogButton label={order.stage === 'closed' ? 'Sell again' : 'Renew'}>
          {(close) => <SaleForm company={company} renews={order} onDone={close} />}
        </DialogButton>
      )}
      {isOwed(order) && (
        <ConfirmButton
          label="Void"
          title="Void this order?"
          confirm="Void the order"
          onConfirm={() => api('POST /api/admin/companies/{id}/orders/{orderId}/void', { params })}
        >
          <p>
            Its invoice can no longer be paid, its seats close, and sessions still to come on them do not go
            ahead. People keep their accounts, and get their seats back if you sell it again.
          </p>
        </ConfirmButton>
      )}
    </>
  );
}

function DetailsCard({ company }: { company: StaffCompany }): ReactNode {
  const { billingEmail, address, city, postalCode, country, taxId } = company.details;
  const facts = {
    Email: billingEmail,
    Address: [address, city, postalCode, country].filter(Boolean).join(', '),
    'Tax ID': taxId,
    Stripe: company.stripeUrl && (
      <a href={company.stripeUrl} target="_blank" rel="noreferrer" className="link">
        Open the customer
      </a>
    ),
  };
  return (
    <Card title="Billing details">
      <Facts facts={facts} />
      <div className="mt-5">
        <DialogButton label="Edit details">
          {(close) => <CompanyForm company={company} onSaved={close} />}
        </DialogButton>
      </div>
    </Card>
  );
}
