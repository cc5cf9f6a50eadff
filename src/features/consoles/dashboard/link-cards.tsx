import type { ReactNode } from 'react';
import { offers } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { formatMoment } from '#domain/time/format.ts';
import { timeAgo } from '#domain/time/time-ago.ts';
import { Card } from '#ui/card.tsx';
import { Fold } from '#ui/fold.tsx';
import { LinkList } from '#ui/link-list.tsx';
import type { Dashboard } from './dashboard.ts';

const RECOMMENDATIONS_SHOWN = 5;

export function RecommendationsCard({ recommendations }: Pick<Dashboard, 'recommendations'>): ReactNode {
  const links = recommendations.slice(0, RECOMMENDATIONS_SHOWN).map(({ title, sources }) => ({
    label: title,
    note: sources[0]?.label,
    href: paths.recommendations,
  }));
  return (
    <Fold title="Recommendations">
      <LinkList links={links} empty="Complete your assessments to receive personalized recommendations" />
    </Fold>
  );
}

export function ActivityCard({ activity, now }: Pick<Dashboard, 'activity' | 'now'>): ReactNode {
  return (
    <Card title="Recent Activity">
      <LinkList
        links={activity.map(({ title, href, at }) => ({ label: title, href, note: timeAgo(at, now) }))}
        empty="No activity recorded yet"
      />
    </Card>
  );
}

export function UpcomingCard({ upcoming, timeZone }: Pick<Dashboard, 'upcoming' | 'timeZone'>): ReactNode {
  return (
    <Fold title="Upcoming Events">
      <LinkList
        links={upcoming.map(({ title, href, start }) => ({
          label: title,
          href,
          note: formatMoment(start, timeZone),
        }))}
        empty={
          offers('events')
            ? 'You have no place at anything yet. Group coaching runs every month.'
            : 'Nothing is booked.'
        }
      />
      <a
        href={offers('events') ? paths.events : paths.sessions}
        className="mt-4 inline-block py-1 text-[0.9375rem] link"
      >
        {offers('events') ? 'View All Events' : 'Go to your coach'}
      </a>
    </Fold>
  );
}

const QUICK_ACTIONS = [
  { label: 'Take Assessment', href: paths.assessments },
  { label: 'Schedule Optimization', note: 'Day size, rest days and reminder', href: paths.rhythm },
  { label: 'View Analytics', href: paths.development },
  { label: 'Account Settings', href: paths.settings },
];

export function QuickActionsCard(): ReactNode {
  return (
    <Fold title="Quick Actions">
      <LinkList links={QUICK_ACTIONS} />
    </Fold>
  );
}
