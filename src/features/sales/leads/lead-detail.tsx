import type { ReactNode } from 'react';
import { spell } from '#domain/place/spelling.ts';
import { ACTIVITIES } from '#domain/sales/leads/activities.ts';
import {
  fullName,
  LEAD_FIELD_NAMES,
  LEAD_FIELDS,
  type LeadDetails,
} from '#domain/sales/leads/lead-fields.ts';
import { paths } from '#domain/site/paths.ts';
import { formatMoment } from '#domain/time/format.ts';
import { EraseButton } from '#features/members/public.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { BackLink } from '#ui/back-link.tsx';
import { Button, ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { RefreshButton } from '#ui/refresh-button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { LeadMarketing } from './lead-marketing.tsx';
import { LeadNotes } from './lead-notes.tsx';
import { mailLink } from './mail-link.ts';
import { ScoreBadge } from './score-badge.tsx';

type Page = Reply<'GET /api/admin/leads/{id}'>;
type Fact = { label: string; value: string };

export function LeadDetail({ id }: { id: string }): ReactNode {
  const query = usePages('GET /api/admin/leads/{id}', { params: { id } });
  const lead = query.data?.pages[0]?.lead;
  const actions = lead && (
    <>
      <RefreshButton query={query} />
      <ButtonLink href={mailLink(lead.email)}>Write to them</ButtonLink>
    </>
  );
  return (
    <>
      <BackLink href={paths.adminLeads}>All leads</BackLink>
      <ScreenHeader title={lead ? fullName(lead.details) || lead.email : 'Lead'} actions={actions} />
      <Loaded query={query}>
        {({ pages }) =>
          lead && (
            <div className="grid items-start gap-5 lg:grid-cols-[2fr_3fr]">
              <div className="grid gap-5">
                <Card title="About" aside={<ScoreBadge score={lead.score} />}>
                  <Facts facts={about(lead)} />
                  <div className="mt-4 empty:hidden">
                    {lead.memberId ? (
                      <ButtonLink variant="secondary" href={paths.adminUser(lead.memberId)}>
                        Open their account
                      </ButtonLink>
                    ) : (
                      <EraseButton
                        name={fullName(lead.details) || lead.email}
                        erase={() => api('DELETE /api/admin/leads/{id}', { params: { id } })}
                        then={paths.adminLeads}
                      >{spell`Their timeline, your notes, their messages, chats and emails are erased, and any session that they booked is cancelled.`}</EraseButton>
                    )}
                  </div>
                </Card>
                <LeadMarketing lead={lead} />
                <LeadNotes id={id} />
              </div>
              <Card title="Timeline">
                <ol className="divide-y">
                  {pages
                    .flatMap((page) => page.items)
                    .map((event) => (
                      <Entry key={event.id} event={event} known={lead.details} />
                    ))}
                </ol>
                {query.hasNextPage && (
                  <Button variant="secondary" className="mt-4" onClick={() => void query.fetchNextPage()}>
                    Show earlier
                  </Button>
                )}
              </Card>
            </div>
          )
        }
      </Loaded>
    </>
  );
}

function detailFacts(details: LeadDetails): Fact[] {
  return LEAD_FIELD_NAMES.map((field) => ({ label: LEAD_FIELDS[field].label, value: details[field] ?? '' }));
}

function about({ email, details, origin, memberId, createdAt }: Page['lead']): Fact[] {
  return [
    ...detailFacts({ ...details, email }),
    { label: 'Member', value: memberId ? 'Yes, with this address verified' : 'No' },
    { label: 'Source', value: [...new Set([origin.source, origin.medium])].filter(Boolean).join(', ') },
    { label: 'Campaign', value: origin.campaign },
    { label: 'Arrived', value: formatMoment(createdAt) },
  ];
}

function Entry({ event, known }: { event: Page['items'][number]; known: LeadDetails }): ReactNode {
  const { kind, at, summary, message, facts, details, origin } = event;
  // A later form never replaces a detail, so this is the only place where a new phone number shows.
  const differing = Object.entries(details).filter(
    ([field, value]) => known[field as keyof LeadDetails] !== value,
  );
  return (
    <li className="grid gap-1.5 py-4 first:pt-0 last:pb-0">
      <p className="text-sm text-muted">
        {[
          ACTIVITIES[kind].label,
          formatMoment(at),
          origin.page === paths.home ? 'home page' : origin.page,
          origin.campaign,
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <p className="font-semibold wrap-anywhere">{summary}</p>
      {message && (
        <p className="rounded-control bg-wash px-4 py-3 wrap-anywhere whitespace-pre-wrap">{message}</p>
      )}
      <Facts facts={[...facts, ...detailFacts(Object.fromEntries(differing))]} />
    </li>
  );
}

function Facts({ facts }: { facts: Fact[] }): ReactNode {
  const given = facts.filter(({ value }) => value);
  if (given.length === 0) return null;
  return (
    <dl className="grid gap-1.5 text-[0.9375rem]">
      {given.map(({ label, value }) => (
        <div key={label} className="grid grid-cols-[7rem_1fr] gap-3">
          <dt className="text-muted">{label}</dt>
          <dd className="wrap-anywhere">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
