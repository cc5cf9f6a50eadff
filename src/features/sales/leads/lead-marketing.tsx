import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { CONSENT_WORDS } from '#domain/sales/leads/consent.ts';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { TagField } from './tag-field.tsx';

const TONES = {
  none: 'muted',
  subscribed: 'good',
  bounced: 'caution',
  unsubscribed: 'muted',
  complained: 'caution',
} as const;

export function LeadMarketing({ lead }: { lead: Reply<'GET /api/admin/leads/{id}'>['lead'] }): ReactNode {
  const { id, consent, consentRecord, tags } = lead;
  const setTag = (tag: string, isOn: boolean): Promise<unknown> =>
    api('PATCH /api/admin/leads/{id}/tags', { params: { id }, body: { tag, isOn } });

  async function add({ tag = '' }: FormValues, form: HTMLFormElement): Promise<void> {
    await setTag(tag, true);
    form.reset();
  }

  return (
    <Card title="Marketing" aside={<Badge tone={TONES[consent]}>{CONSENT_WORDS[consent].label}</Badge>}>
      <div className="grid gap-4">
        <div>
          <p>{CONSENT_WORDS[consent].meaning}</p>
          {consentRecord && (
            <p className="text-sm wrap-anywhere text-muted">
              {consentRecord.source} · {consentRecord.at ? formatDay(consentRecord.at) : 'date not known'}
            </p>
          )}
        </div>
        {consent === 'subscribed' && (
          <div>
            <ConfirmButton
              label="Unsubscribe them"
              onConfirm={() => api('DELETE /api/admin/leads/{id}/consent', { params: { id } })}
            >
              <p>They get no more marketing email. Only they can undo this.</p>
            </ConfirmButton>
          </div>
        )}
        {tags.length > 0 && (
          <ul aria-label="Tags" className="flex flex-wrap gap-2">
            {tags.map((tag) => (
              <li key={tag} className="flex min-w-0 items-center rounded-control bg-wash pl-3.5">
                <bdi className="font-semibold wrap-anywhere">{tag}</bdi>
                <ActionButton
                  variant="quiet"
                  aria-label={`Remove the tag ${tag}`}
                  pendingLabel="..."
                  onPress={() => setTag(tag, false)}
                >
                  <X size={16} />
                </ActionButton>
              </li>
            ))}
          </ul>
        )}
        <Form onSubmit={add}>
          <TagField name="tag" label="New tag" hint="A tag can start or stop a sequence." />
          <Submit variant="secondary" size="regular" className="justify-self-start" pendingLabel="Adding...">
            Add tag
          </Submit>
        </Form>
      </div>
    </Card>
  );
}
