import type { ReactNode } from 'react';
import { isOffered, offers } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { ChatPanel } from '#features/sales/public.ts';
import { VisitorAssistant } from './visitor-assistant.tsx';

/** For a visitor, the assistant answers from these alone. */
const hasLibrary = offers('blog') || isOffered(paths.guides);

export function VisitorPanel(props: { id: string; greeting: string; starters: string[] }): ReactNode {
  return <ChatPanel {...props} opensOn="sales" assistant={hasLibrary && <VisitorAssistant />} />;
}
