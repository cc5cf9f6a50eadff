import type { ReactNode } from 'react';
import { SUITE } from '#domain/progress/assessments/kinds.ts';
import { paths } from '#domain/site/paths.ts';
import { useRead } from '#lib/api/use-read.ts';
import { useTab } from '#lib/use-tab.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { AssessmentPanel } from './assessment-panel.tsx';
import type { Status } from './queries.ts';
import { suiteOf, SuiteProgress } from './suite-progress.tsx';

const BENEFITS = {
  'Work with your grain': 'Knowing how you start, speak and contribute lets you plan a week that suits you.',
  'Something to try': 'Each result ends in specific advice, which also appears under Progress.',
  'See what changes': 'Retake any of them later, and compare it with an earlier result.',
};

function Overview({ statuses }: { statuses: Status[] }): ReactNode {
  return (
    <div className="grid gap-5">
      {suiteOf(statuses).every(({ recent }) => recent.length > 0) && (
        <Card title="All four are complete">
          <p className="mb-4 text-muted">Your results are saved, and their advice is under Progress.</p>
          <ButtonLink href={paths.progress}>View Personalized Dashboard</ButtonLink>
        </Card>
      )}
      <SuiteProgress statuses={statuses} described />
      <dl className="mt-3 grid gap-6 md:grid-cols-3">
        {Object.entries(BENEFITS).map(([title, text]) => (
          <div key={title} className="border-t pt-4">
            <dt className="font-serif text-xl">{title}</dt>
            <dd className="mt-1 text-muted">{text}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** On a phone, a title's bracket would push the tabs onto a third row. */
function tabLabel(title: string): ReactNode {
  const [name, bracket] = title.split(/ (?=\()/);
  return (
    <>
      {name} <span className="max-sm:sr-only">{bracket}</span>
    </>
  );
}

export default function AssessmentsScreen(): ReactNode {
  const [tab, setTab] = useTab(['overview', ...SUITE]);
  const statuses = useRead('GET /api/assessments');
  return (
    <>
      <ScreenHeader title="Assessments" above="Four short ways to know yourself better" />
      <Loaded query={statuses}>
        {({ assessments }) => (
          <Tabs
            label="Assessments"
            selected={tab}
            onSelect={setTab}
            tabs={[
              { id: 'overview' as const, label: 'Overview', panel: <Overview statuses={assessments} /> },
              ...SUITE.map((id) => ({
                id,
                label: tabLabel(assessments.find(({ kind }) => kind === id)?.title ?? id),
                panel: id === tab && <AssessmentPanel kind={id} />,
              })),
            ]}
          />
        )}
      </Loaded>
    </>
  );
}
