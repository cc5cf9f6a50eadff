import { AtSign, CalendarDays, CircleCheckBig, MessageCircle, Reply as ReplyIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { offers } from '#domain/site/offered.ts';
import { timeAgo } from '#domain/time/time-ago.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Card } from '#ui/card.tsx';
import { Few } from '#ui/few.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty, Loaded } from '#ui/states.tsx';
import { TellingCard } from './telling-card.tsx';
import { useSeenNotices } from './unread.ts';

type Notice = Reply<'GET /api/inbox'>['notices'][number];

const ICONS = {
  message: MessageCircle,
  action: CircleCheckBig,
  reply: ReplyIcon,
  mention: AtSign,
  seat: CalendarDays,
};
const LOOK_EVERY = 60_000;

export default function InboxScreen(): ReactNode {
  const query = useRead('GET /api/inbox', {
    gcTime: 0,
    refetchInterval: LOOK_EVERY,
    refetchOnWindowFocus: true,
  });
  useSeenNotices(query.data?.now);
  return (
    <>
      <ScreenHeader title="Inbox" />
      <Loaded query={query}>
        {({ notices, now, ...telling }) => (
          <div className="grid items-start gap-5 xl:grid-cols-[3fr_2fr]">
            <Card className="grid gap-2 py-2 sm:py-2">
              {notices.length === 0 && (
                <Empty title="Nothing yet">
                  Your coach’s messages{offers('community') && ', replies, mentions'} and changes to your
                  bookings arrive here.
                </Empty>
              )}
              <Few first={10} isList>
                {notices.map((notice) => (
                  <NoticeRow key={notice.key + notice.at} notice={notice} now={now} />
                ))}
              </Few>
            </Card>
            <TellingCard {...telling} />
          </div>
        )}
      </Loaded>
    </>
  );
}

function NoticeRow({
  notice: { kind, title, href, at, seen, quote },
  now,
}: {
  notice: Notice;
  now: string;
}): ReactNode {
  // Showing it marks it as seen, but it looks new until the member leaves.
  const [isNew] = useState(!seen);
  const Icon = ICONS[kind];
  return (
    <li>
      <a href={href} className="group flex gap-3.5 py-3.5">
        <Icon size={20} className={`mt-0.5 shrink-0 ${isNew ? 'text-accent' : 'text-muted'}`} />
        <span className="grid min-w-0 gap-0.5 leading-snug wrap-anywhere">
          <span className={`group-hover:underline ${isNew ? 'font-semibold' : ''}`}>{title}</span>{' '}
          {quote && (
            <span className="line-clamp-2 text-[0.9375rem] text-muted">
              {quote.name}: {quote.text}
            </span>
          )}{' '}
          <span className="text-sm text-muted">
            {isNew && <strong className="text-accent">New · </strong>}
            {timeAgo(at, now)}
          </span>
        </span>
      </a>
    </li>
  );
}
