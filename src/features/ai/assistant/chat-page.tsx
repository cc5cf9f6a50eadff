import type { ReactNode } from 'react';
import { HelpLine } from '#features/members/public.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Loaded } from '#ui/states.tsx';
import { Conversations } from './conversations.tsx';

/** The assistant with room to think in. */
export default function ChatPage(): ReactNode {
  return (
    <Loaded query={useRead('GET /api/assistant')}>
      {(opened) => (
        <section
          aria-label="Assistant"
          className="flex h-[max(30rem,100dvh-18rem)] flex-col rounded-card border bg-surface sm:px-3 sm:pt-2"
        >
          <Conversations {...opened} />
          <HelpLine timeZone={opened.timeZone} className="border-t px-4 py-2" />
        </section>
      )}
    </Loaded>
  );
}
