import type { ReactNode } from 'react';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { Few } from '#ui/few.tsx';
import { SearchField } from '#ui/form/search-field.tsx';
import { Paged, type PagedQuery } from '#ui/paged.tsx';
import { Empty } from '#ui/states.tsx';
import type { Person } from './replies.ts';

const STATUSES = {
  taken: { tone: 'good', label: 'Has a seat' },
  invited: { tone: 'mind', label: 'Invited' },
  expired: { tone: 'caution', label: 'Invitation expired' },
  ended: { tone: 'muted', label: 'Seat ended' },
} as const;

interface Props {
  query: PagedQuery<Person>;
  search: string | undefined;
  onSearch: (search: string | undefined) => void;
  /** What to do while there is nobody. */
  advice: string;
  actions?: (person: Person) => ReactNode;
  reportOf?: (person: Person) => string;
}

export function PeopleCard({ query, search, onSearch, advice, actions, reportOf }: Props): ReactNode {
  const empty = search ? (
    <Empty title="Nobody matches">Try less of the name or address.</Empty>
  ) : (
    <Empty title="Nobody is invited yet">{advice}</Empty>
  );
  return (
    <Card title="People">
      <div className="mb-3 max-w-md">
        <SearchField label="Search people" placeholder="Name or email..." onSearch={onSearch} />
      </div>
      <Paged query={query} empty={empty}>
        {(people) => (
          <Few first={5} isList>
            {people.map((person) => (
              <PersonRow key={person.id} {...{ person, actions, reportOf }} />
            ))}
          </Few>
        )}
      </Paged>
    </Card>
  );
}

function PersonRow({
  person,
  actions,
  reportOf,
}: { person: Person } & Pick<Props, 'actions' | 'reportOf'>): ReactNode {
  const { name, email, status, attended, missed, goals } = person;
  const hasReport = status === 'taken' || attended + missed > 0;
  const { tone, label } = STATUSES[status];
  return (
    <li className="grid items-center gap-x-6 gap-y-2 py-3.5 last:pb-0 md:grid-cols-[1fr_1fr_auto]">
      <div className="min-w-0 wrap-anywhere">
        <div className="font-semibold">{name || email}</div>
        {name && <div className="text-sm text-muted">{email}</div>}
      </div>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-muted">
        <Badge tone={tone}>{label}</Badge>
        {hasReport && `${attended} attended, ${missed} missed`}
        {hasReport && reportOf && (
          <a href={reportOf(person)} aria-label={`Report: ${name || email}`} className="py-1 link">
            Report
          </a>
        )}
      </div>
      {goals && (
        <p className="max-w-prose border-l-2 pl-3 text-[0.9375rem] wrap-anywhere whitespace-pre-line md:order-last md:col-span-full">
          <span className="font-semibold">Goals:</span> {goals}
        </p>
      )}
      {actions && <div className="flex flex-wrap gap-2 md:w-72 md:justify-end">{actions(person)}</div>}
    </li>
  );
}
