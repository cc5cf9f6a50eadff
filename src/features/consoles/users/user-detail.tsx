import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { UserCredits } from '#features/calendar/public.ts';
import { PAYMENT_COLUMNS } from '#features/members/public.ts';
import { BackLink } from '#ui/back-link.tsx';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { Table } from '#ui/table.tsx';
import { Tick } from '#ui/tick.tsx';
import { AccessCard } from './access-card.tsx';
import { BillingCard } from './billing-card.tsx';
import { ProfileCard } from './profile-card.tsx';
import { useUser, type User } from './user.ts';

export default function UserDetail({ id }: { id: string }): ReactNode {
  const query = useUser(id);
  const history = (
    <ButtonLink variant="secondary" href={`${paths.adminAudit}?subject=members/${id}`}>
      History
    </ButtonLink>
  );
  return (
    <>
      <BackLink href={paths.adminUsers}>All users</BackLink>
      <ScreenHeader title={query.data?.name || 'User'} actions={history} />
      <Loaded query={query}>
        {(user) => (
          <div className="grid gap-5 md:grid-cols-2">
            <ProfileCard user={user} />
            <AccessCard user={user} />
            <BillingCard user={user} />
            {user.completion && <CompletionCard {...user.completion} />}
            <UserCredits id={id} className="md:col-span-2" />
            {user.payments.length > 0 && (
              <Card title="Payments" className="md:col-span-2">
                <Table caption="Payments, newest first" columns={PAYMENT_COLUMNS} rows={user.payments} />
              </Card>
            )}
          </div>
        )}
      </Loaded>
    </>
  );
}

function CompletionCard({ practiceDays, steps }: NonNullable<User['completion']>): ReactNode {
  return (
    <Card title="Completed" aside={`${plural(practiceDays, 'full day')} of practice`}>
      <ul className="grid gap-2 text-[0.9375rem]">
        {steps.map(({ title, done }, index) => (
          <li key={index} className="flex items-center gap-3">
            <Tick done={done} /> {title}
            <span className="sr-only">{done ? ': done' : ': not done'}</span>
          </li>
        ))}
      </ul>
      <p className="mt-4 text-sm text-muted">
        The console never shows answers, journals, health or AI chats.
      </p>
    </Card>
  );
}
