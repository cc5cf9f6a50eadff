import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { useStaffSession } from '#features/members/public.ts';
import { api } from '#lib/api/api.ts';
import { reloadAndThrow } from '#lib/api/query-client.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { ButtonLink } from '#ui/button.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { toast } from '#ui/toasts.tsx';
import { Difference } from './difference.tsx';
import type { Draft, OpenItem } from './use-draft.ts';

export function OtherActions({ item, draft }: { item: OpenItem; draft: Draft }): ReactNode {
  const { file, committed, address } = item;
  const { autosave } = draft;
  const [, navigate] = useLocation();
  const role = useStaffSession().data?.role;
  const isAdmin = role === 'admin' || role === 'super_admin';
  const isOnlyCopy = committed.text === '' && committed.blob === null;

  async function discard(): Promise<void> {
    await autosave.save();
    await api('DELETE /api/admin/content/draft', { query: { file, revision: autosave.seen() } });
    autosave.abandon();
    toast('success', isOnlyCopy ? 'Draft deleted' : 'Changes discarded');
    if (isOnlyCopy) navigate(`${paths.adminContent}?tab=${item.shelf}`);
    else await draft.adopt();
  }

  async function unpublish(): Promise<void> {
    await autosave.requireSaved();
    await api('DELETE /api/admin/content/publications', { query: { file } }).catch(reloadAndThrow);
    await draft.adopt();
  }

  async function sendAsNewsletter(): Promise<void> {
    const { articleAsEmail } = await import('./article-as-email.ts');
    navigate(paths.adminBroadcast(await articleAsEmail(item)));
  }

  return (
    <footer className="mt-10 flex flex-wrap gap-2 border-t pt-5 empty:hidden">
      {address && (
        <ButtonLink href={address} target="_blank" variant="secondary">
          View on the site
        </ButtonLink>
      )}
      {address && item.kind === 'article' && isAdmin && (
        <ActionButton variant="secondary" pendingLabel="One moment..." onPress={sendAsNewsletter}>
          Send as a newsletter
        </ActionButton>
      )}
      {(isOnlyCopy || draft.text !== committed.text) && (
        <ConfirmButton label={isOnlyCopy ? 'Delete the draft' : 'Discard changes'} onConfirm={discard}>
          <p>
            {isOnlyCopy
              ? 'It is not on the site, and this cannot be undone.'
              : 'It goes back to its last published version, and these changes are lost.'}
          </p>
          {!isOnlyCopy && <Difference item={item} before={committed.text} after={draft.text} />}
        </ConfirmButton>
      )}
      {item.canLeave && !item.lacks && (
        <ConfirmButton label="Unpublish" onConfirm={unpublish}>
          <p>
            It is taken off the site and kept here as a draft, which you can publish again.
            {['course', 'lesson'].includes(item.kind) && ' Members keep their progress and their answers.'}
          </p>
        </ConfirmButton>
      )}
    </footer>
  );
}
