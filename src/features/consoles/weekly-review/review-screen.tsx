import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { LOCALE } from '#business';
import { offers } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { dateAt, dayIndex } from '#domain/time/day-index.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ButtonLink } from '#ui/button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { ChoiceCard } from './choice-card.tsx';
import { DoneCard, MovedCard, SleepCard } from './look-back.tsx';
import type { Review } from './review.ts';

function datesOf({ week, today }: Review): string {
  const sunday = dateAt(dayIndex(week) + 6);
  const range = new Intl.DateTimeFormat(LOCALE, { day: 'numeric', month: 'long', timeZone: 'UTC' });
  return range.formatRange(new Date(week), new Date(sunday)) + (sunday >= today ? ', so far' : '');
}

function OtherWeeks({ week, weeks }: Review): ReactNode {
  const at = weeks.indexOf(week);
  return [
    { to: weeks[at + 1], label: 'Earlier week', Icon: ChevronLeft },
    { to: weeks[at - 1], label: 'Later week', Icon: ChevronRight },
  ].map(
    ({ to, label, Icon }) =>
      to && (
        <ButtonLink key={label} href={paths.reviewOf(to)} variant="secondary" size="icon" aria-label={label}>
          <Icon size={20} />
        </ButtonLink>
      ),
  );
}

export default function ReviewScreen(): ReactNode {
  const week = useSearchParams()[0].get('week') ?? undefined;
  const query = useRead('GET /api/weekly-review', { query: { week }, gcTime: 0 });
  const { data } = query;
  return (
    <>
      <ScreenHeader
        title="Weekly Review"
        above={data ? datesOf(data) : '\u00a0'}
        actions={data && <OtherWeeks {...data} />}
      />
      <Loaded query={query}>
        {(review) => (
          <div className="gap-5 *:mb-4 *:break-inside-avoid sm:*:mb-5 lg:columns-2">
            <DoneCard {...review} />
            <MovedCard {...review} />
            {offers('recovery') && <SleepCard {...review} />}
            <ChoiceCard key={review.week} {...review} />
          </div>
        )}
      </Loaded>
    </>
  );
}
