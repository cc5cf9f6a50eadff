import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { CONSENT_WORDS, CONSENTS } from '#domain/sales/leads/consent.ts';
import { STAGES } from '#domain/sales/leads/score.ts';
import { paths } from '#domain/site/paths.ts';
import { useRead } from '#lib/api/use-read.ts';
import { useTab } from '#lib/use-tab.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Select } from '#ui/form/fields.tsx';
import { SearchField } from '#ui/form/search-field.tsx';
import { RefreshButton } from '#ui/refresh-button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { BookingsList, useBookings } from './bookings-list.tsx';
import { ConversionRates, useConversion } from './conversion-rates.tsx';
import { Inbox, useEnquiries } from './inbox.tsx';
import { LeadDetail } from './lead-detail.tsx';
import { LeadsTable, useLeads } from './leads-table.tsx';

/** Each value is `field:value`. */
const NARROWINGS = [
  { value: '', label: 'Everybody' },
  ...STAGES.map((stage) => ({ value: `stage:${stage}`, label: `Stage: ${stage}` })),
  ...CONSENTS.map((consent) => ({
    value: `consent:${consent}`,
    label: `Marketing: ${CONSENT_WORDS[consent].label.toLowerCase()}`,
  })),
];

export default function LeadsScreen(): ReactNode {
  const id = useSearchParams()[0].get('id');
  return id ? <LeadDetail id={id} /> : <AllLeads />;
}

function AllLeads(): ReactNode {
  const [tab, setTab] = useTab(['people', 'inbox', 'bookings', 'conversion']);
  const [search, setSearch] = useState<string>();
  const [shown, setShown] = useState('');
  const [field = '', value] = shown.split(/:(.*)/s);
  const tags = useRead('GET /api/admin/tags').data?.tags ?? [];
  const queries = {
    people: useLeads({ search, ...(field && { [field]: value }) }),
    inbox: useEnquiries(),
    bookings: useBookings(),
    conversion: useConversion(),
  };

  const people = (
    <Card>
      <div className="mb-6 grid gap-3 sm:grid-cols-[1fr_16rem]">
        <div className={field === 'tag' ? 'max-sm:hidden sm:invisible' : undefined}>
          <SearchField label="Email, name or company" placeholder="Search leads..." onSearch={setSearch} />
        </div>
        <Select
          name="show"
          label="Show"
          options={[...NARROWINGS, ...tags.map((tag) => ({ value: `tag:${tag}`, label: `Tag: ${tag}` }))]}
          onChange={({ target }) => setShown(target.value)}
        />
      </div>
      <LeadsTable leads={queries.people} narrowed={Boolean(search ?? shown)} />
    </Card>
  );
  const actions = (
    <>
      <RefreshButton query={tab === 'inbox' || tab === 'bookings' ? queries[tab].list : queries[tab]} />
      <ButtonLink variant="secondary" href={paths.adminImport}>
        Import
      </ButtonLink>
    </>
  );
  return (
    <>
      <ScreenHeader title="Leads" actions={actions} />
      <Tabs
        label="Leads"
        selected={tab}
        onSelect={setTab}
        tabs={[
          { id: 'people', label: 'People', panel: people },
          { id: 'inbox', label: 'Inbox', panel: <Inbox {...queries.inbox} /> },
          { id: 'bookings', label: 'Bookings', panel: <BookingsList {...queries.bookings} /> },
          { id: 'conversion', label: 'Conversion', panel: <ConversionRates query={queries.conversion} /> },
        ]}
      />
    </>
  );
}
