import { useState, type ReactNode } from 'react';
import { useRead } from '#lib/api/use-read.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { SearchField } from '#ui/form/search-field.tsx';
import { RefreshButton } from '#ui/refresh-button.tsx';
import { Loaded } from '#ui/states.tsx';

const VERDICTS = {
  good: <Badge tone="good">Found</Badge>,
  wrong: <Badge tone="bad">To fix</Badge>,
  unknown: <Badge tone="caution">Not sure</Badge>,
};

export function MailDomain(): ReactNode {
  const [selector, setSelector] = useState<string>();
  const query = useRead('GET /api/admin/mail-domain', { query: { selector } });
  return (
    <Card title="Reaching the inbox" aside={query.data?.domain}>
      <p className="mb-4 text-sm text-muted">
        Gmail and Yahoo want these three DNS records. Add them where you bought your domain, and allow an
        hour.
      </p>
      <Loaded query={query}>
        {({ records }) => (
          <ul className="grid gap-4">
            {records.map(({ name, verdict, note }) => (
              <li key={name}>
                <p className="flex items-center justify-between gap-3 font-semibold">
                  {name} {VERDICTS[verdict]}
                </p>
                <p className="text-sm wrap-anywhere text-muted">{note}</p>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <div className="mt-5 grid items-end gap-3 sm:grid-cols-[1fr_auto]">
        <SearchField
          label="Name of your DKIM record"
          placeholder="Such as 20260105pm._domainkey"
          onSearch={setSelector}
        />
        <RefreshButton query={query} />
      </div>
    </Card>
  );
}
