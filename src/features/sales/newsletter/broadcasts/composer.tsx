import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Audience } from '#domain/sales/newsletter/rules.ts';
import { paths } from '#domain/site/paths.ts';
import { formatCount, plural } from '#domain/text/counts.ts';
import { api } from '#lib/api/api.ts';
import type { Body, Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { stored } from '#lib/storage.ts';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { TextField } from '#ui/form/fields.tsx';
import { toast } from '#ui/toasts.tsx';
import type { Choices } from '../writing/choices.tsx';
import { EmailEditor, type Saving } from '../writing/email-editor.tsx';
import { AudienceCard } from './audience-card.tsx';
import { describeAudience } from './rule-words.ts';

interface Props {
  choices: Choices;
  /** A draft that was saved earlier. */
  opened?: Reply<'GET /api/admin/broadcasts/{id}'>;
}

type When = Pick<Body<'PUT /api/admin/broadcasts/{id}'>, 'status' | 'at'>;

const DONE = {
  draft: ['Draft saved'],
  scheduled: ['Broadcast scheduled'],
  sending: ['Broadcast started', 'It carries on if you close this page.'],
} as const;

export default function Composer({ choices, opened }: Props): ReactNode {
  const [id] = useState(() => opened?.id ?? crypto.randomUUID());
  const draft = opened ? `broadcast.${id}` : 'broadcast';
  // It outlasts a reload, as the words do, or they would come back addressed to everyone.
  const [unsaved] = useState(() => stored<Audience>('localStorage', `audience.${draft}`));
  const [audience, setAudience] = useState<Audience>(
    () =>
      unsaved.get() ?? {
        segment: opened?.segment ?? 'everyone',
        rules: opened?.rules ?? [],
      },
  );
  const choose = (chosen: Audience): void => (unsaved.set(chosen), setAudience(chosen));
  const [, navigate] = useLocation();
  const isWhole = audience.rules.every(({ value }) => value.trim());
  const { data, error } = useRead('POST /api/admin/segment-counts', { body: audience, enabled: isWhole });
  const people = data && plural(data.audience, 'person', 'people');
  const to = describeAudience(audience, choices);
  const pace = choices.perHour && `At most ${formatCount(choices.perHour)} go in an hour.`;

  const put =
    ({ status = 'sending', at }: When): Parameters<Saving>[0] =>
    async (email) => {
      await api('PUT /api/admin/broadcasts/{id}', {
        params: { id },
        body: { ...email, ...audience, status, at },
      });
      unsaved.set(undefined);
      const [title, note] = DONE[status];
      toast('success', title, note);
    };

  const actions = (saving: Saving, subject: string): ReactNode => (
    <>
      <ConfirmButton label="Schedule" onConfirm={({ at }) => saving(put({ status: 'scheduled', at }))}>
        <p className="wrap-anywhere">
          To: {to}, as that stands at the time. You can cancel it until then. {pace}
        </p>
        <TextField
          name="at"
          type="datetime-local"
          label="Day and time"
          hint={`By the site’s clock, in ${choices.timeZone.replaceAll('_', ' ')}.`}
        />
      </ConfirmButton>
      <ConfirmButton
        variant="primary"
        label="Send Broadcast"
        confirm={people ? `Send to ${people}` : 'Send'}
        onConfirm={() => saving(put({}))}
      >
        <p className="wrap-anywhere">To: {to}.</p>
        <p className="wrap-anywhere">
          “{subject}” starts going out now. You can pause it, but an email cannot be called back. {pace}
        </p>
      </ConfirmButton>
    </>
  );
  const size = isWhole ? (people ?? error?.message ?? 'Counting...') : 'Finish each rule';
  return (
    <EmailEditor
      draft={draft}
      opened={opened}
      above={<AudienceCard {...{ audience, choices, size }} onChange={choose} />}
      quickSave={{ label: 'Save as a draft', save: put({ status: 'draft' }) }}
      actions={actions}
      onDone={() => navigate(paths.adminBroadcasts)}
    />
  );
}
