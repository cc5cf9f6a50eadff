import { useState, type ReactNode } from 'react';
import { spell } from '#domain/place/spelling.ts';
import { ACTIVITIES } from '#domain/sales/leads/activities.ts';
import { offers } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { formatMoment } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages, type Pages } from '#lib/api/use-pages.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Badge } from '#ui/badge.tsx';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Facts } from '#ui/facts.tsx';
import { optionsFrom, Select } from '#ui/form/fields.tsx';
import { Paged } from '#ui/paged.tsx';
import { Empty } from '#ui/states.tsx';
import { toast } from '#ui/toasts.tsx';
import { mailLink } from './mail-link.ts';

type Page = Reply<'GET /api/admin/enquiries'>;
type Enquiry = Page['items'][number];

interface Enquiries {
  list: Pages<Page>;
  status: Enquiry['status'];
  show: (status: Enquiry['status']) => void;
}

export function useEnquiries(): Enquiries {
  const [status, show] = useState<Enquiry['status']>('open');
  const list = usePages('GET /api/admin/enquiries', { query: { status } });
  return { list, status, show };
}

export function Inbox({ list, status, show }: Enquiries): ReactNode {
  const empty = (
    <Empty title={status === 'open' ? 'Nothing to answer' : 'Nothing answered yet'}>
      Messages, call-back requests and affiliate applications wait here until you mark them as answered.
    </Empty>
  );
  return (
    <Card>
      <div className="mb-6 sm:max-w-48">
        <Select
          name="status"
          label={spell`Enquiries`}
          options={optionsFrom({ open: 'To answer', answered: 'Answered' })}
          onChange={({ target }) => show(target.value as Enquiry['status'])}
        />
      </div>
      <Paged query={list} empty={empty}>
        {(enquiries) => enquiries.map((enquiry) => <Entry key={enquiry.id} {...enquiry} />)}
      </Paged>
    </Card>
  );
}

function Entry({
  id,
  kind,
  status,
  leadId,
  name,
  email,
  phone,
  summary,
  message,
  facts,
  at,
}: Enquiry): ReactNode {
  const isOpen = status === 'open';
  async function mark(): Promise<void> {
    await api('PATCH /api/admin/enquiries/{id}', {
      params: { id },
      body: { status: isOpen ? 'answered' : 'open' },
    });
    toast('success', isOpen ? 'Marked as answered' : 'Back in the inbox');
  }
  const from = (
    <a href={paths.adminLead(leadId)} className="link">
      {name}, {email}
    </a>
  );
  return (
    <article aria-label={summary} className="grid gap-3 border-t pt-5 pb-1">
      <p className="flex flex-wrap items-center gap-2 text-sm text-muted">
        <Badge tone={kind === 'call-back' ? 'bad' : 'mind'}>{ACTIVITIES[kind].label}</Badge>{' '}
        {formatMoment(at)}
      </p>
      <h2 className="font-sans text-base font-semibold wrap-anywhere">{summary}</h2>
      {message && <p className="max-w-prose wrap-anywhere whitespace-pre-wrap">{message}</p>}
      <Facts
        facts={{
          From: from,
          Phone: phone,
          ...Object.fromEntries(facts.map(({ label, value }) => [label, value])),
        }}
      />
      <div className="flex flex-wrap gap-2">
        {kind === 'affiliate' && isOpen && offers('affiliates') && (
          <ButtonLink href={paths.adminPartners}>Approve or decline</ButtonLink>
        )}
        <ButtonLink variant="secondary" href={mailLink(email, `Re: ${summary}`)}>
          Reply by email
        </ButtonLink>
        <ActionButton variant="secondary" onPress={mark} pendingLabel="Saving...">
          {isOpen ? 'Mark as answered' : 'Reopen'}
        </ActionButton>
      </div>
    </article>
  );
}
