import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { LOCALE } from '#business';
import { clockTime } from '#domain/calendar/booking/when.ts';
import { paths } from '#domain/site/paths.ts';
import { anyOf } from '#domain/text/counts.ts';
import { formatDay } from '#domain/time/format.ts';
import { JoinMeeting } from '#features/calendar/public.ts';
import { Conversation } from '#features/members/public.ts';
import { api } from '#lib/api/api.ts';
import { download } from '#lib/api/download.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { useTab } from '#lib/use-tab.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Avatar } from '#ui/avatar.tsx';
import { BackLink } from '#ui/back-link.tsx';
import { Card } from '#ui/card.tsx';
import { DateTile } from '#ui/date-tile.tsx';
import { Notice } from '#ui/notice.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { TwoLines } from '#ui/table.tsx';
import { Tabs } from '#ui/tabs.tsx';

type Group = Reply<'GET /api/groups/{id}'>;

export default function GroupRoom({ id }: { id: string }): ReactNode {
  const [tab, setTab] = useTab(['chat', 'schedule', 'members'], { id });
  const params = { id };
  const room = useRead('GET /api/groups/{id}', { params, gcTime: 0 });
  const chat = (
    <Card>
      <Conversation
        id={id}
        empty="Nobody has written yet. Say who you are and what you are working on."
        endpoint="GET /api/groups/{id}/messages"
        send={(body) => api('POST /api/groups/{id}/messages', { params, body })}
      />
      <p className="mt-3 text-sm text-muted">Seen by this group’s members, and by our moderators.</p>
    </Card>
  );
  return (
    <>
      <BackLink href={paths.mastermind}>All groups</BackLink>
      <ScreenHeader
        title={room.data?.name ?? 'Mastermind Group'}
        actions={room.data && <JoinMeeting url={room.data.meetingUrl} />}
      />
      <Loaded query={room}>
        {(group) => (
          <Tabs
            label="Group"
            selected={tab}
            onSelect={setTab}
            tabs={[
              { id: 'chat', label: 'Chat', panel: tab === 'chat' && chat },
              { id: 'schedule', label: 'Schedule', panel: <Schedule id={id} group={group} /> },
              { id: 'members', label: `Members (${group.members.length})`, panel: <Members group={group} /> },
            ]}
          />
        )}
      </Loaded>
    </>
  );
}

function Schedule({ id, group: { meetings, skipped, timeZone } }: { id: string; group: Group }): ReactNode {
  return (
    <Card title="The next meetings" aside={timeZone.replaceAll('_', ' ')}>
      {skipped.length > 0 && (
        <div className="mb-5">
          <Notice kind="info">
            There is no meeting on {anyOf(skipped.map((start) => formatDay(start, timeZone)))}.
          </Notice>
        </div>
      )}
      <ol className="mb-5 grid gap-4 sm:grid-cols-2 xl:grid-cols-3">
        {meetings.map((meeting) => (
          <li key={meeting.start} className="flex items-center gap-4">
            <DateTile moment={meeting.start} timeZone={timeZone} />
            <div>
              <TwoLines
                first={new Date(meeting.start).toLocaleDateString(LOCALE, {
                  weekday: 'long',
                  day: 'numeric',
                  month: 'long',
                  timeZone,
                })}
                second={`${clockTime(meeting.start, timeZone)} to ${clockTime(meeting.end, timeZone)}`}
              />
            </div>
          </li>
        ))}
      </ol>
      <ActionButton
        variant="secondary"
        pendingLabel="Preparing..."
        onPress={() => download('GET /api/groups/{id}/calendar', { params: { id } })}
      >
        <CalendarPlus size={18} /> Add to Calendar
      </ActionButton>
    </Card>
  );
}

function Members({ group }: { group: Group }): ReactNode {
  return (
    <Card>
      <ul aria-label="Members" className="grid gap-5 md:grid-cols-2">
        {group.members.map(({ id, name, bio, avatar }) => (
          <li key={id} className="flex gap-3">
            <Avatar name={name} image={avatar} />
            <div className="self-center wrap-anywhere">
              <TwoLines first={name} second={bio} />
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
