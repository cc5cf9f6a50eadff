import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { ChatPanel } from '#features/sales/public.ts';
import { Loaded } from '#ui/states.tsx';
import { Conversations } from './conversations.tsx';
import { useOpened } from './use-conversation.ts';

export function MemberPanel({ id }: { id: string }): ReactNode {
  const query = useOpened();
  const enlarge = (
    <a href={paths.aiChat} onClick={() => document.getElementById(id)?.hidePopover()} className="py-2 link">
      Full page
    </a>
  );
  return (
    <ChatPanel
      id={id}
      opensOn="assistant"
      timeZone={query.data?.timeZone}
      greeting="Ask about plans and billing, or ask for a person."
      starters={['Can I change my plan?', 'Talk to a person']}
      assistant={<Loaded query={query}>{(opened) => <Conversations {...opened} link={enlarge} />}</Loaded>}
    />
  );
}
