import { lazy, Suspense, useState, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { api } from '#lib/api/api.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ButtonLink } from '#ui/button.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { OrdersCard } from './orders-card.tsx';
import { PeopleCard } from './people-card.tsx';
import { PersonActions } from './person-actions.tsx';
import type { OwnCompanies } from './replies.ts';
import { SeatFigures } from './seat-figures.tsx';

const InviteForm = lazy(() => import('./invite-form.tsx'));

type Named = OwnCompanies['sponsored'][number];

interface Props extends Named {
  others: Named[];
  agreements: ReactNode;
}

export default function SponsoredCompany({ id, name, others, agreements }: Props): ReactNode {
  const params = { id };
  const [search, setSearch] = useState<string>();
  const company = useRead('GET /api/sponsor/companies/{id}', { params });
  const people = usePages('GET /api/sponsor/companies/{id}/seats', { params, query: { search } });
  const open = company.data?.orders.filter(({ free }) => free !== null) ?? [];
  const actions = (
    <>
      {others.map((other) => (
        <ButtonLink key={other.id} variant="secondary" href={paths.sponsorOf(other.id)}>
          {other.name}
        </ButtonLink>
      ))}
      {company.data?.attendance && (
        <ButtonLink variant="secondary" href={paths.sponsorPage(id, 'report', 'all')}>
          Group report
        </ButtonLink>
      )}
      {open.length > 0 && (
        <DialogButton label="Invite people" variant="primary">
          {(close) => <InviteForm id={id} orders={open} onDone={close} />}
        </DialogButton>
      )}
    </>
  );
  return (
    <>
      <ScreenHeader title={name} above="Your company’s seats" actions={actions} />
      <Loaded query={company}>
        {(data) => (
          <div className="grid gap-5">
            <SeatFigures {...data} />
            <Suspense>{agreements}</Suspense>
            <OrdersCard
              title="Seats and invoices"
              orders={data.orders}
              advice="Nothing has been ordered yet. Contact us to agree on seats."
              onCheck={() => api('POST /api/sponsor/companies/{id}/refresh', { params })}
            />
            <PeopleCard
              query={people}
              search={search}
              onSearch={setSearch}
              advice={
                open.length > 0
                  ? 'Invite one person, or paste a whole list.'
                  : 'You can invite people once the seats are open.'
              }
              reportOf={(person) => paths.sponsorPage(id, 'report', person.id)}
              actions={(person) => <PersonActions id={id} person={person} />}
            />
            <p className="text-sm text-muted">
              Coaching is private. You see who has a seat, attendance at the sessions that you pay for, and
              any goals and progress that people choose to show you. Each person is told so before they
              accept.
            </p>
          </div>
        )}
      </Loaded>
    </>
  );
}
