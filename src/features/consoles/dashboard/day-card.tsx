import type { ReactNode } from 'react';
import { offers } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { tickLine } from '#features/ai/public.ts';
import { ActionRow, StepRow } from '#features/coaching/public.ts';
import { LighterDay, PracticeCard } from '#features/progress/public.ts';
import { TickRow } from '#ui/tick-row.tsx';
import { useWide } from '#ui/use-wide.ts';
import { CHECK_IN, JOURNAL } from './steps.ts';
import type { Home } from './use-home.ts';

/** Activities and actions together, so that the page stays short. The rest are on the practice screen. */
const MOST_ASKED = 6;

/** The whole day at a glance. A tick does the thing, and a title opens it in the card above. */
export function DayCard({ home }: { home: Home }): ReactNode {
  const { today, activities, hasPractised, locked, checkIn, wrote, fromCoach, planned, streak } = home;
  const line = activities.every(({ completed }) => completed) && planned.find(({ done }) => !done);
  const asked = [
    ...fromCoach.steps.map((step) => <StepRow key={step.id} step={step} today={today} />),
    ...fromCoach.actions.map((action) => (
      <ActionRow key={action.id} action={action} today={today} locked={locked} isBrief />
    )),
    ...(line
      ? [
          <TickRow
            key={line.text}
            title={line.text}
            note={`Your plan · ${planned.filter(({ done }) => done).length} of ${planned.length} done`}
            done={false}
            href={paths.aiPlan}
            locked={locked}
            isBrief
            onTick={() => tickLine(today, { ...line, done: true })}
          />,
        ]
      : []),
  ];
  const isWide = useWide();
  const room = MOST_ASKED - activities.length;
  const notes = [
    !home.isForecast && streak.currentStreak > 0 && `${streak.currentStreak}-day streak`,
    asked.length > room && plural(asked.length - room, 'more action'),
  ];
  return (
    <PracticeCard today={home} note={<LighterDay today={home} isOpen={isWide} />}>
      <h3 className="border-t pt-2.5 type-label text-muted has-[+:empty]:hidden">Also today</h3>
      <ul className="divide-y empty:hidden lg:*:py-1">
        {asked.slice(0, room)}
        {hasPractised && !locked && (
          <>
            {offers('recovery') && (
              <TickRow title="Check in" done={checkIn !== null} href={paths.step(CHECK_IN)} />
            )}
            <TickRow
              title="A line in your journal"
              done={wrote}
              href={wrote ? paths.journal : paths.step(JOURNAL)}
            />
          </>
        )}
      </ul>
      <p className="flex items-baseline justify-between gap-4 border-t pt-2 text-sm text-muted">
        {notes.filter(Boolean).join(' · ')}
        <a href={paths.practice} className="ml-auto shrink-0 py-1 link text-ink">
          {locked ? 'View Practice' : 'Continue Practice'}
        </a>
      </p>
    </PracticeCard>
  );
}
