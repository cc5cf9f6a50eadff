import { useState, type ReactNode } from 'react';
import { plural } from '#domain/text/counts.ts';
import { formatMoment } from '#domain/time/format.ts';
import { useStaffSession } from '#features/members/public.ts';
import { api } from '#lib/api/api.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Notice } from '#ui/notice.tsx';
import { Combine, type Versions } from './combine.tsx';
import { Publications } from './publications.tsx';
import { storedIn, type Draft, type OpenItem } from './use-draft.ts';

interface Props {
  item: OpenItem;
  draft: Draft;
}

export function ItemNotices({ item, draft, showsMistakes }: Props & { showsMistakes: boolean }): ReactNode {
  const { file, dueAt, timeZone } = item;
  const me = useStaffSession().data?.name;
  const mistakes = Object.keys(draft.mistakes).length;
  const cancel = (
    <ActionButton
      variant="secondary"
      pendingLabel="One moment..."
      onPress={() => api('DELETE /api/admin/content/schedule', { query: { file } })}
    >
      Cancel the schedule
    </ActionButton>
  );
  return (
    <div className="mb-4 grid gap-3 empty:hidden">
      {item.lacks && <Notice kind="warning">{item.lacks}</Notice>}
      {item.caution && <Notice kind="warning">{item.caution} If you publish it, anybody can read it.</Notice>}
      <Publications file={file} address={item.address} />
      <Overtaken item={item} draft={draft} />
      {draft.status === 'waiting' && (
        <Notice kind="warning">
          {draft.problem} What you write is kept on this device, and is saved as soon as it can be.
        </Notice>
      )}
      {draft.status === 'refused' && <Notice kind="error">{draft.problem}</Notice>}
      {item.draft?.revision === draft.autosave.seen() && item.draft.savedBy.name !== me && (
        <Notice kind="info">
          {item.draft.savedBy.name} last edited this draft on {formatMoment(item.draft.savedAt)}.
        </Notice>
      )}
      {dueAt && (
        <Notice kind={mistakes > 0 ? 'warning' : 'info'} action={cancel}>
          {mistakes > 0
            ? `It is scheduled for ${formatMoment(dueAt, timeZone)}, but will miss that unless its mistakes are put right.`
            : `It will be published on ${formatMoment(dueAt, timeZone)}, with any changes that you make before then.`}
        </Notice>
      )}
      {item.status === 'missed' && (
        <Notice kind="error">It was not published at its time. {item.draft?.missed.join(' ')}</Notice>
      )}
      {showsMistakes && mistakes > 0 && (
        <Notice kind="error">
          {plural(mistakes, 'thing needs', 'things need')} putting right before this can be published.
        </Notice>
      )}
    </div>
  );
}

/** Somebody else has saved the draft, or a commit has changed the file, since this editor last looked. */
function Overtaken({ item, draft }: Props): ReactNode {
  const [meeting, setMeeting] = useState<Versions & { finish: (text: string) => Promise<void> }>();
  const { autosave } = draft;
  const isConflict = draft.status === 'conflict';

  async function compare(): Promise<void> {
    await autosave.save();
    const fresh = await draft.reread();
    const { content: mine, status } = autosave.$state.get();
    const { content: stored, revision } = storedIn(fresh);
    const carryOn = (basedOn: string | null) => (text: string) =>
      autosave.rebase({ content: { text, basedOn }, base: stored, baseRevision: revision });
    // With no draft on the server, this editor's text is the version that was overtaken.
    const isOfDrafts = status === 'conflict' || !fresh.draft;
    setMeeting(
      isOfDrafts
        ? {
            mine: mine.text,
            base: autosave.base().text,
            theirs: stored.text,
            who: fresh.draft?.savedBy.name,
            finish: carryOn(stored.basedOn),
          }
        : {
            mine: mine.text,
            base: fresh.outdatedBase ?? fresh.committed.text,
            theirs: fresh.committed.blob ? fresh.committed.text : (fresh.outdatedBase ?? ''),
            finish: carryOn(fresh.committed.blob),
          },
    );
  }

  if (!isConflict && draft.basedOn === item.committed.blob) return null;
  const close = (): void => setMeeting(undefined);
  return (
    <>
      <Notice
        kind="warning"
        action={
          <ActionButton variant="secondary" pendingLabel="One moment..." onPress={compare}>
            See the difference
          </ActionButton>
        }
      >
        {isConflict
          ? 'This was changed elsewhere while you had it open. What you have written is kept on this device.'
          : 'The published version has changed since this draft was begun.'}
      </Notice>
      <Dialog title="Combine the two versions" open={Boolean(meeting)} onClose={close}>
        {meeting && (
          <Combine {...meeting} item={item} onCombined={(text) => meeting.finish(text).then(close)} />
        )}
      </Dialog>
    </>
  );
}
