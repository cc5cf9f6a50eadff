import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { offers } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { formatMoment } from '#domain/time/format.ts';
import { timeAgo } from '#domain/time/time-ago.ts';
import { Card } from '#ui/card.tsx';
import type { Dashboard } from './queries.ts';

const RECOMMENDATIONS_SHOWN = 5;

function Links({
  links,
  empty,
}: {
  links: { label: string; note?: string; href: string }[];
  empty?: string;
}): ReactNode {
  if (links.length === 0) return <p className="text-muted">{empty}</p>;
  return (
    <ul className="-my-2 divide-y text-[0.9375rem]">
      {links.map(({ label, note, href }, index) => (
        <li key={index}>
          <a href={href} className="group flex min-h-11 items-center justify-between gap-3 py-2">
            <span className="grid min-w-0">
              <span className="wrap-anywhere group-hover:underline">{label}</span>
              <span className="text-sm text-muted">{note}</span>
            </span>
            <ChevronRight size={16} className="shrink-0 text-muted" />
          </a>
        </li>
      ))}
    </ul>
  );
}

export function RecommendationsCard({ recommendations }: Pick<Dashboard, 'recommendations'>): ReactNode {
  const links = recommendations.slice(0, RECOMMENDATIONS_SHOWN).map(({ title, sources }) => ({
    label: title,
    note: sources[0]?.label,
    href: paths.recommendations,
  }));
  return (
    <Card title="Recommendations">
      <Links links={links} empty="Complete your assessments to receive personalized recommendations" />
    </Card>
  );
}

export function ActivityCard({ activity, now }: Pick<Dashboard, 'activity' | 'now'>): ReactNode {
  return (
    <Card title="Recent Activity">
      <Links
        links={activity.map(({ title, href, at }) => ({ label: title, href, note: timeAgo(at, now) }))}
        empty="No activity recorded yet"
      />
    </Card>
  );
}

export function UpcomingCard({ upcoming, timeZone }: Pick<Dashboard, 'upcoming' | 'timeZone'>): ReactNode {
  return (
    <Card title="Upcoming Events" className={offers('brand-score') ? undefined : 'md:col-span-2'}>
      <Links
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
    </Card>
  );
}

const QUICK_ACTIONS = [
  { label: 'Take Assessment', href: paths.assessments },
  { label: 'Schedule Optimization', note: 'Day size, rest days and reminder', href: paths.rhythm },
  { label: 'View Analytics', href: paths.progress },
  { label: 'Account Settings', href: paths.settings },
];

export function QuickActionsCard(): ReactNode {
  return (
    <Card title="Quick Actions">
      <Links links={QUICK_ACTIONS} />
    </Card>
  );
}
