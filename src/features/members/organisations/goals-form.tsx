import { useState, type ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { DraftArea } from '#ui/form/draft-area.tsx';
import { Checkbox } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { useEdits } from '#ui/form/use-edits.ts';
import { Notice } from '#ui/notice.tsx';
import { toast } from '#ui/toasts.tsx';
import type { OwnCompanies } from './replies.ts';
import { ReportWords } from './report-words.tsx';
import { WhatTheySee } from './what-they-see.tsx';

interface Props {
  seat: OwnCompanies['seats'][number];
  onDone: () => void;
}

/** All that a company sees of a member, with the one part of it that is theirs to word. */
export default function GoalsForm({ seat: latest, onDone }: Props): ReactNode {
  // The fields keep what they opened on, so a later suggestion must not be taken for the one that was read.
  const [seat] = useState(latest);
  const { id, company, goals, progress, coachReads, suggestion, stage } = seat;
  const params = { id };
  const isShown = Boolean(goals || progress);
  const draft = `report.${id}.${suggestion?.at ?? ''}`;

  const save = useEdits<{ goals: string; progress: string }>({ goals, progress }, async ({ whole }) => {
    await api('PUT /api/seats/{id}/goals', { params, body: whole });
    const hasWords = whole.goals.trim() || whole.progress.trim();
    toast('success', hasWords ? `${company} can see these goals` : `${company} sees no goals`);
    onDone();
  });
  const approve = (values: FormValues, form: HTMLFormElement): Promise<void> =>
    save({ ...values, coachReads: Boolean(values.coachReads), suggestedAt: suggestion?.at }, form);

  async function withdraw(): Promise<void> {
    await api('PUT /api/seats/{id}/goals', { params, body: { goals: '', progress: '' } });
    toast('success', `${company} sees no goals`);
    onDone();
  }
  async function decline(suggestedAt: string): Promise<void> {
    await api('DELETE /api/seats/{id}/suggestion', { params, query: { suggestedAt } });
    toast('success', 'Declined', 'The report is as it was.');
    onDone();
  }

  return (
    <Form onSubmit={approve}>
      {!suggestion && <WhatTheySee company={company} />}
      {suggestion && isShown && <ReportWords title="What it reads now" {...seat} />}
      {suggestion && (
        <Notice kind="info">
          Your coach drafted the words below. Change whatever you like: {company} sees none of them until you
          approve.
        </Notice>
      )}
      {(stage === 'ended' || stage === 'closed') && (
        <Notice kind="warning">Your seat has ended, so {company} sees no words unless it renews it.</Notice>
      )}
      <DraftArea
        draft={`${draft}.goals`}
        name="goals"
        label="Goals to show it (optional)"
        rows={3}
        defaultValue={(suggestion ?? seat).goals}
      />
      <DraftArea
        draft={`${draft}.progress`}
        name="progress"
        label="Progress on them (optional)"
        hint="Its sponsors read exactly these words. You can withdraw them at any time, but not from a PDF that they have saved."
        rows={5}
        defaultValue={(suggestion ?? seat).progress}
      />
      <Checkbox name="coachReads" label="Let my coach read it too" defaultChecked={coachReads} />
      <div className="flex flex-wrap gap-2">
        <Submit pendingLabel="Saving...">Approve these words</Submit>
        {suggestion && (
          <ActionButton
            variant="secondary"
            pendingLabel="One moment..."
            onPress={() => decline(suggestion.at)}
          >
            Decline the draft
          </ActionButton>
        )}
        {isShown && (
          <ActionButton variant="quiet" pendingLabel="One moment..." onPress={withdraw}>
            Withdraw my words
          </ActionButton>
        )}
      </div>
      {suggestion && <WhatTheySee company={company} />}
    </Form>
  );
}
