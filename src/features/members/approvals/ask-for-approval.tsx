import type { ReactNode } from 'react';
import { NEEDS_APPROVAL } from '#domain/members/approvals/needs-approval.ts';
import { paths } from '#domain/site/paths.ts';
import { capitalise } from '#domain/text/words.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Notice } from '#ui/notice.tsx';

export default function AskForApproval({ approval }: Reply<'POST /api/trial-approval'>): ReactNode {
  if (approval === 'requested')
    return <Notice kind="info">We have your request, and will email you the answer.</Notice>;
  if (approval === 'declined') {
    return (
      <Notice
        kind="info"
        action={
          <a href={paths.subscription} className="link">
            Choose a plan
          </a>
        }
      >
        {capitalise(NEEDS_APPROVAL.things)} open when your paid plan starts.
      </Notice>
    );
  }
  const ask = (
    <ActionButton pendingLabel="Asking..." onPress={() => api('POST /api/trial-approval')}>
      Ask for approval
    </ActionButton>
  );
  return (
    <Notice kind="info" action={ask}>
      During a trial, {NEEDS_APPROVAL.things} need a yes from our team.
    </Notice>
  );
}
