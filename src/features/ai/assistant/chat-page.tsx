import type { ReactNode } from 'react';
import { HelpLine } from '#features/members/public.ts';
import { Loaded } from '#ui/states.tsx';
import { Conversations } from './conversations.tsx';
import { useOpened } from './use-conversation.ts';

/** On a phone it starts below the page's headings, with its text box out of sight. */
const bringIntoView = (frame: HTMLElement | null): void => void frame?.scrollIntoView({ block: 'end' });

/** The assistant with room to think in. */
export default function ChatPage(): ReactNode {
  return (
    <Loaded query={useOpened()}>
      {(opened) => (
        <section
          aria-label="Assistant"
          ref={bringIntoView}
          className="flex h-[max(26rem,100dvh-5.5rem)] scroll-mb-18 flex-col rounded-card border bg-surface sm:px-3 sm:pt-2 lg:h-[max(30rem,100dvh-20rem)] lg:scroll-mb-4"
        >
          <Conversations {...opened} />
          <HelpLine timeZone={opened.timeZone} className="border-t px-4 py-2" />
        </section>
      )}
    </Loaded>
  );
}
