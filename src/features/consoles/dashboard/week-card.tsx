import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { formatMoment } from '#domain/time/format.ts';
import { Card } from '#ui/card.tsx';
import { LinkList, type Listed } from '#ui/link-list.tsx';
import { useWide } from '#ui/use-wide.ts';
import type { Home } from './use-home.ts';

/** The few things beyond today that matter most. Nothing, when there are none. */
export function WeekCard({ home }: { home: Home }): ReactNode {
  const { fromCoach, hasReviewWaiting, focus, upcoming, timeZone, locked, isForecast } = home;
  const all: (Listed | false | null | '')[] = [
    fromCoach.hasNewCoach && { label: 'You have a new coach', href: paths.sessions },
    fromCoach.hasUnread && {
      label: 'You have a new message',
      note: 'From your coach',
      href: paths.coachTab('messages'),
    },
    hasReviewWaiting &&
      home.hasPractised &&
      !locked && { label: 'Your weekly review is ready', note: 'Two minutes', href: paths.review },
    focus && { label: focus, note: 'Your one thing this week', href: paths.review },
    ...upcoming.map(
      ({ title, start, href }) => !isForecast && { label: title, note: formatMoment(start, timeZone), href },
    ),
    ...home.own,
  ];
  const links = all
    .filter((link) => !!link)
    .slice(0, useWide() || locked || home.activities.length < 4 ? 4 : 2);
  return (
    links.length > 0 && (
      <Card className="max-sm:py-3.5">
        <h2 className="mb-4 type-heading max-lg:sr-only">Ahead</h2>
        <LinkList links={links} />
      </Card>
    )
  );
}
