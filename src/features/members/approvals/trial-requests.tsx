import type { ReactNode } from 'react';
import { NEEDS_APPROVAL } from '#domain/members/approvals/needs-approval.ts';
import { plural } from '#domain/text/counts.ts';
import { api } from '#lib/api/api.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Card } from '#ui/card.tsx';
import { Empty } from '#ui/states.tsx';
import { PagedTable, TwoLines } from '#ui/table.tsx';
import { toast } from '#ui/toasts.tsx';

async function decide(
  { id, name }: { id: string; name: string },
  answer: 'approved' | 'declined',
): Promise<void> {
  await api('PUT /api/admin/trial-approvals/{id}', { params: { id }, body: { answer } });
  toast('success', `${name} is ${answer}`, 'They will be told by email.');
}

export function TrialRequests(): ReactNode {
  const requests = usePages('GET /api/admin/trial-approvals');
  return (
    <Card>
      <PagedTable
        caption="Trial requests"
        query={requests}
        empty={
          <Empty title="Nobody is waiting">
            A trial member who asks to {NEEDS_APPROVAL.acts.join(' or ')} appears here.
          </Empty>
        }
        columns={[
          {
            heading: 'Member',
            cell: ({ name, email, emailVerified }) => (
              <TwoLines first={name} second={emailVerified ? email : `${email} (not confirmed)`} />
            ),
          },
          {
            heading: 'Trial',
            cell: ({ membership }) => `${membership.planName}, ${plural(membership.daysLeft, 'day')} left`,
          },
          {
            heading: 'Answer',
            cell: (member) => (
              <div className="flex flex-wrap gap-2">
                <ActionButton pendingLabel="Approving..." onPress={() => decide(member, 'approved')}>
                  Approve
                </ActionButton>
                <ActionButton
                  variant="secondary"
                  pendingLabel="Declining..."
                  onPress={() => decide(member, 'declined')}
                >
                  Decline
                </ActionButton>
              </div>
            ),
          },
        ]}
      />
    </Card>
  );
}
