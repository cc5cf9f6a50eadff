import { useState, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Body, Reply } from '#lib/api/types.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { Paged } from '#ui/paged.tsx';
import { toast } from '#ui/toasts.tsx';
import { PercentField, readPercent } from './percent-field.tsx';

type Application = Reply<'GET /api/admin/affiliate-applications'>['items'][number];

const OUTCOMES = {
  approved: ['Approved', 'We have emailed them their link.'],
  waiting: [
    'Approved, address not confirmed',
    'They get their link once they confirm it. We have told them.',
  ],
  declined: ['Declined', 'We have told them by email.'],
} as const;

export function Applications(): ReactNode {
  const [isOpen, showOpen] = useState(true);
  const list = usePages('GET /api/admin/affiliate-applications', {
    query: { status: isOpen ? 'open' : 'answered', limit: 10 },
  });
  const empty = (
    <p className="text-muted">
      {isOpen
        ? 'None is waiting. They come from the form on your affiliate page.'
        : 'None has been answered.'}
    </p>
  );
  return (
    <Card
      title={isOpen ? 'Applications' : 'Answered applications'}
      aside={
        <Button variant="quiet" onClick={() => showOpen(!isOpen)}>
          {isOpen ? 'Show answered' : 'Show waiting'}
        </Button>
      }
    >
      <Paged query={list} empty={empty}>
        {(applications) =>
          applications.map((one) => <Entry key={one.id} {...one} usual={list.data?.pages[0]?.usualPercent} />)
        }
      </Paged>
    </Card>
  );
}

function Entry(application: Application & { usual: number | undefined }): ReactNode {
  const { id, name, email, leadId, message, facts, at, decision, usual } = application;
  async function decide(body: Body<'PUT /api/admin/affiliate-applications/{id}/decision'>): Promise<void> {
    const { outcome } = await api('PUT /api/admin/affiliate-applications/{id}/decision', {
      params: { id },
      body,
    });
    toast('success', OUTCOMES[outcome][0], OUTCOMES[outcome][1]);
  }
  return (
    <article aria-label={name} className="grid gap-3 border-t pt-4 wrap-anywhere">
      <div>
        <a href={paths.adminLead(leadId)} className="link">
          {name}
        </a>
        <p className="text-sm text-muted">
          {[email, ...facts.map(({ value }) => value), formatDay(at)].join(' · ')}
        </p>
      </div>
      <p className="max-w-prose whitespace-pre-wrap">{message}</p>
      <div className="flex flex-wrap gap-2">
        {decision ? (
          <Badge tone={decision.percent ? 'good' : 'muted'}>{OUTCOMES[decision.outcome][0]}</Badge>
        ) : (
          <>
            <ConfirmButton
              label="Approve"
              title="Approve this application"
              variant="primary"
              confirm="Approve and send the link"
              onConfirm={({ percent }) => decide({ approved: true, percent: readPercent(percent) })}
            >
              <p>{name} gets an email with their link, and an account if they have none.</p>
              <PercentField percent={usual} />
            </ConfirmButton>
            <ConfirmButton
              label="Decline"
              title="Decline this application"
              confirm="Decline and tell them"
              onConfirm={() => decide({ approved: false })}
            >
              <p>{name} gets a short, polite email. They can apply again.</p>
            </ConfirmButton>
          </>
        )}
      </div>
    </article>
  );
}
