import type { ReactNode } from 'react';
import { LOCALE } from '#business';
import { GROUP_KINDS } from '#domain/programme/mastermind/kinds.ts';
import { api } from '#lib/api/api.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { DraftArea } from '#ui/form/draft-area.tsx';
import type { FormValues } from '#ui/form/form.tsx';
import { Empty } from '#ui/states.tsx';
import { PagedTable, TwoLines } from '#ui/table.tsx';
import { GroupForm, type GroupRow } from './group-form.tsx';
import { GroupWeeks } from './group-weeks.tsx';
import { GroupMembers, GroupMessages } from './moderate-group.tsx';

function meets({ closed, start, time, timeZone }: GroupRow): string {
  return closed
    ? 'Closed'
    : `${new Date(start).toLocaleDateString(LOCALE, { weekday: 'long', timeZone })}s at ${time}`;
}

export default function StaffGroups(): ReactNode {
  const groups = usePages('GET /api/admin/groups');
  const timeZone = groups.data?.pages[0]?.timeZone;
  const create = timeZone && (
    <DialogButton label="New group" variant="primary">
      {(close) => <GroupForm timeZone={timeZone} onSaved={close} />}
    </DialogButton>
  );
  return (
    <Card title="Groups" aside={create}>
      <PagedTable
        caption="Mastermind groups"
        query={groups}
        empty={
          <Empty title="No groups yet">
            The plans sell an executive group and a wealth-builder group, so start with one of each.
          </Empty>
        }
        columns={[
          {
            heading: 'Group',
            cell: ({ name, kind }) => <TwoLines first={name} second={GROUP_KINDS[kind].label} />,
          },
          { heading: 'Meets', cell: meets },
          { heading: 'Places', cell: ({ memberCount, capacity }) => `${memberCount} of ${capacity}` },
          { heading: 'Actions', cell: (group) => <Actions group={group} /> },
        ]}
      />
    </Card>
  );
}

function Actions({ group }: { group: GroupRow }): ReactNode {
  const { id, name } = group;

  async function closeGroup({ reason = '' }: FormValues): Promise<void> {
    await api('POST /api/admin/groups/{id}/close', { params: { id }, body: { reason } });
  }

  return (
    <div className="-my-2.5 -ml-2 flex flex-wrap [&>button]:px-2">
      <DialogButton label="Chat" title={name} variant="quiet">
        {() => <GroupMessages id={id} />}
      </DialogButton>
      {!group.closed && (
        <>
          <DialogButton label="Members" title={name} variant="quiet">
            {() => <GroupMembers id={id} />}
          </DialogButton>
          <DialogButton label="Skip a week" title={name} variant="quiet">
            {() => <GroupWeeks id={id} timeZone={group.timeZone} />}
          </DialogButton>
          <DialogButton label="Edit" title="Edit group" variant="quiet">
            {(close) => <GroupForm group={group} timeZone={group.timeZone} onSaved={close} />}
          </DialogButton>
          <ConfirmButton
            label="End"
            title={`End ${name}?`}
            confirm="End the group"
            variant="quiet"
            onConfirm={closeGroup}
          >
            <DraftArea
              draft={`close-group.${id}`}
              name="reason"
              label="What to tell its members (optional)"
              rows={3}
            />
          </ConfirmButton>
        </>
      )}
    </div>
  );
}
