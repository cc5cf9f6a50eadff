import { Check, Minus, Moon } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { offers } from '#domain/site/offered.ts';
import { plural } from '#domain/text/counts.ts';
import { formatDate, formatDay } from '#domain/time/format.ts';
import { ClientCredits, ClientPastSessions, ClientSessions } from '#features/calendar/public.ts';
import { OutcomeBars } from '#features/progress/public.ts';
import { InsightFigures } from '#features/recovery/public.ts';
import { Card } from '#ui/card.tsx';
import { Notice } from '#ui/notice.tsx';
import { AssignedActions, type Client } from './assigned-actions.tsx';

const DAYS = {
  done: { label: 'all done', Icon: Check, look: 'bg-good text-surface' },
  partly: { label: 'partly done', Icon: Minus, look: 'border border-good text-good' },
  rest: { label: 'rest day', Icon: Moon, look: 'bg-wash text-muted' },
  none: { label: 'nothing done', Icon: undefined, look: 'bg-wash' },
};

export default function ClientOverview({ client }: { client: Client }): ReactNode {
  const { outcomes, recovery, assessments, courses, intake } = client;
  // A line of the brief links to the card that it came from.
  const card = useSearchParams()[0].get('card');
  useEffect(() => {
    if (card)
      document
        .querySelector(`section[aria-label="${CSS.escape(card)}"]`)
        ?.scrollIntoView({ block: 'center' });
  }, [card]);
  return (
    <div className="grid gap-5">
      {client.coachSince && (
        <Notice kind="info">
          Your client since {formatDay(client.coachSince)}. Messages, writing and briefs from before then
          reach you only if they say so.
        </Notice>
      )}
      <ClientSessions client={client} />
      <AssignedActions client={client} />
      <ClientCredits client={client} />
      <div className="grid gap-5 md:grid-cols-2">
        <Card title="Goals">
          {outcomes.length > 0 ? (
            <OutcomeBars outcomes={outcomes} />
          ) : (
            <None>They have not set an outcome yet.</None>
          )}
        </Card>
        <Practice client={client} />
        {offers('recovery') && (
          <Card title="Recovery">
            {recovery ? (
              <InsightFigures insights={recovery} of="their" />
            ) : (
              <None>They have not chosen to share their health data.</None>
            )}
          </Card>
        )}
        <Lines
          title="Courses"
          empty="They have not started a course."
          lines={courses.map(({ title, completedModules, totalModules }) => [
            title,
            `${completedModules} of ${totalModules} lessons`,
          ])}
        />
        <Lines
          title="Onboarding"
          empty="They have not answered the onboarding questions."
          lines={Object.entries(intake ?? {}).map(([key, answer]) => [
            client.intakeLabels[key] ?? key,
            [answer].flat().join(', '),
          ])}
        />
        <Lines
          title="Assessments"
          empty="They have not finished an assessment."
          lines={assessments.map(({ title, date, headline, scores }) => [
            `${title}, ${formatDate(date, 'short')}`,
            `${headline}\n${scores.map(({ label, value }) => `${label} ${Math.round(value)}`).join(' · ')}`,
          ])}
        />
      </div>
      <ClientPastSessions client={client} />
    </div>
  );
}

function None({ children }: { children: ReactNode }): ReactNode {
  return <p className="text-muted">{children}</p>;
}

function Lines({
  title,
  empty,
  lines,
}: {
  title: string;
  empty: string;
  lines: [label: string, text: string][];
}): ReactNode {
  const answered = lines.filter(([, text]) => text);
  if (answered.length === 0)
    return (
      <Card title={title}>
        <None>{empty}</None>
      </Card>
    );
  return (
    <Card title={title}>
      <dl className="grid gap-3 text-[0.9375rem] wrap-anywhere">
        {answered.map(([label, text]) => (
          <div key={label}>
            <dt className="text-sm text-muted">{label}</dt>
            <dd className="whitespace-pre-line">{text}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

function Practice({ client: { streak, practice } }: { client: Client }): ReactNode {
  return (
    <Card title="Practice" aside="The last two weeks">
      <ol className="mb-4 grid max-w-80 grid-cols-7 gap-2">
        {practice.map(({ date, state }) => {
          const { label, Icon, look } = DAYS[state];
          const said = `${formatDate(date, 'weekday')}: ${label}`;
          return (
            <li
              key={date}
              title={said}
              className={`grid aspect-square place-items-center rounded-full ${look}`}
            >
              {Icon && <Icon size={16} />} <span className="sr-only">{said}</span>
            </li>
          );
        })}
      </ol>
      <None>
        A streak of {plural(streak.currentStreak, 'day')}. Their longest is {streak.longestStreak}.
      </None>
    </Card>
  );
}
