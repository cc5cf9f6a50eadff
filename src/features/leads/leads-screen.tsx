import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { Card } from '#ui/card.tsx';
import { Button } from '#ui/button.tsx';
import { TextField } from '#ui/form/fields.tsx';
import { Form } from '#ui/form/form.tsx';
import { RefreshButton } from '#ui/refresh-button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { ConversionRates, useConversion } from './conversion-rates.tsx';
import { LeadDetail } from './lead-detail.tsx';
import { LeadsTable, useLeads } from './leads-table.tsx';

export default function LeadsScreen(): ReactNode {
  const id = useSearchParams()[0].get('id');
  return id ? <LeadDetail id={id} /> : <AllLeads />;
}

function AllLeads(): ReactNode {
  const [tab, setTab] = useState<'people' | 'conversion'>('people');
  const [searched, search] = useState<string>();
  const leads = useLeads(undefined, searched);
  const conversion = useConversion();

  const people = (
    <Card>
      <Form
        role="search"
        className="mb-6 max-w-md grid-cols-[1fr_auto] items-end gap-2"
        onSubmit={async ({ address }) => search(address?.trim() || undefined)}
      >
        <TextField
          name="address"
          type="search"
          label="Address starts with"
          onChange={({ target }) => target.value || search(undefined)}
        />
        <Button type="submit" variant="secondary">
          Find
        </Button>
      </Form>
      <LeadsTable leads={leads} searched={searched} />
    </Card>
  );
  return (
    <>
      <ScreenHeader title="Leads" actions={<RefreshButton query={tab === 'people' ? leads : conversion} />} />
      <Tabs
        label="Leads"
        selected={tab}
        onSelect={setTab}
        tabs={[
          { id: 'people', label: 'People', panel: people },
          { id: 'conversion', label: 'Conversion', panel: <ConversionRates query={conversion} /> },
        ]}
      />
    </>
  );
}
