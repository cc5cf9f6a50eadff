import type { ReactNode } from 'react';
import { Conversation } from '#features/members/public.ts';
import { api } from '#lib/api/api.ts';
import { announceUnread } from '#lib/api/send.ts';
import { Card } from '#ui/card.tsx';

const markSeen = async (): Promise<void> =>
  announceUnread((await api('POST /api/coaching/messages/seen')).unread);

export default function MemberMessages(): ReactNode {
  return (
    <Card>
      <Conversation
        id="coach"
        empty="Ask a question, or say how the week is going. Only your coach sees this."
        endpoint="GET /api/coaching/messages"
        send={(body) => api('POST /api/coaching/messages', { body })}
        onSeen={markSeen}
      />
    </Card>
  );
}
