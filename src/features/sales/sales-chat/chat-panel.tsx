import { ArrowLeftRight, ChevronUp, Minus, RotateCcw, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { spell } from '#domain/place/spelling.ts';
import { offers } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { capitalise } from '#domain/text/words.ts';
import { HelpLine } from '#features/members/public.ts';
import { publicApi } from '#lib/api/public-api.ts';
import { Button } from '#ui/button.tsx';
import { Composer } from '#ui/composer.tsx';
import { LeaveQuestion } from './leave-question.tsx';
import { Transcript, type Line } from './transcript.tsx';
import { useChatWindow } from './use-chat-window.ts';
import { useVisitorChat } from './use-visitor-chat.ts';

const BODY = 'flex h-[min(32rem,100dvh-13.5rem)] flex-col';

interface Props {
  /** The id of the popover that holds it. */
  id: string;
  greeting: string;
  starters: string[];
  /** The window's other occupant. It is first drawn when it is first shown. */
  assistant: ReactNode;
  opensOn: 'sales' | 'assistant';
  /** A member's own, which decides their helplines. A visitor's is the browser's. */
  timeZone?: string;
}

const ASSISTANT = offers('brand-score') ? 'brand assistant' : 'assistant';

export function ChatPanel({ id, greeting, starters, assistant, opensOn, timeZone }: Props): ReactNode {
  const { isOpen, isMinimised, setMinimised } = useChatWindow(id, { carriesOver: opensOn === 'sales' });
  const [isSales, setSales] = useState(opensOn === 'sales');
  const [assistantWasShown, setAssistantWasShown] = useState(!isSales);
  const { chat, send, startAgain } = useVisitorChat({
    isOpen,
    isOnScreen: isOpen && isSales && !isMinimised,
    timeZone,
  });
  const [isLeaving, setLeaving] = useState(false);
  const [sending, setSending] = useState<Line>();

  async function say(message: { id: string; text: string }): Promise<void> {
    setSending({ ...message, from: 'visitor', name: '', links: [] });
    await send(message).finally(() => setSending(undefined));
  }

  const unsent = sending && !chat.messages.some((message) => message.id === sending.id) ? [sending] : [];
  const lines: Line[] = [
    { id: 'greeting', from: 'bot', name: '', text: greeting, links: [] },
    ...chat.messages,
    ...unsent,
  ];

  return (
    <>
      <div className="flex items-center py-2 pr-1.5 pl-4">
        <div className="min-w-0 flex-1">
          <h2 className="font-serif text-xl leading-tight">
            {isSales ? 'Ask us anything' : capitalise(ASSISTANT)}
          </h2>
          {chat.unread > 0 && isMinimised ? <NewReply /> : isSales && <Availability />}
        </div>
        {isSales && chat.messages.length > 0 && !isMinimised && (
          <Button
            variant="quiet"
            size="icon"
            aria-label="Start a new chat"
            title="Start a new chat"
            onClick={() => (chat.status === 'bot' && chat.unread === 0 ? startAgain() : setLeaving(true))}
          >
            <RotateCcw size={17} />
          </Button>
        )}
        <Button
          variant="quiet"
          size="icon"
          aria-label={isMinimised ? 'Expand chat' : spell`Minimise chat`}
          onClick={() => setMinimised(!isMinimised)}
        >
          {isMinimised ? <ChevronUp size={20} /> : <Minus size={20} />}
        </Button>
        <Button
          variant="quiet"
          size="icon"
          aria-label="Close chat"
          popoverTarget={id}
          popoverTargetAction="hide"
        >
          <X size={20} />
        </Button>
      </div>
      {assistant && (
        <button
          type="button"
          hidden={isMinimised}
          onClick={() => {
            setSales(!isSales);
            setAssistantWasShown(true);
          }}
          className="flex min-h-9 w-full items-center gap-2 border-y px-4 text-sm text-muted -outline-offset-2 hover:bg-wash hover:text-ink"
        >
          <ArrowLeftRight size={14} />
          {isSales ? `Switch to the ${ASSISTANT}` : 'Switch to the sales chat'}
          {!isSales && chat.unread > 0 && <NewReply />}
        </button>
      )}
      <div hidden={isMinimised || isSales} className={BODY}>
        {assistantWasShown && assistant}
      </div>
      <div hidden={isMinimised || !isSales} className={BODY}>
        {isLeaving && (
          <LeaveQuestion
            onAnswer={(leaves) => {
              setLeaving(false);
              if (leaves) startAgain();
            }}
          />
        )}
        {chat.stage === 'qualified' && !chat.danger && (
          <p className="border-b bg-wash px-4 py-2 text-sm">
            This sounds like a good fit.{' '}
            <a href={paths.book} className="link">
              Choose a time to talk
            </a>
          </p>
        )}
        <Transcript
          key={String(isMinimised || !isSales)}
          lines={lines}
          reader="visitor"
          className="flex-1 p-4"
        >
          {sending && chat.status !== 'staff' && (
            <p className="px-1 text-sm text-muted motion-safe:animate-pulse">Thinking...</p>
          )}
        </Transcript>
        <div className="px-3 pt-1 pb-3">
          <Composer
            draft="sales-chat"
            label="Your question"
            onSend={say}
            suggestions={chat.messages.at(-1)?.suggestions ?? starters}
          />
        </div>
      </div>
      {!isMinimised && <HelpLine timeZone={timeZone} className="border-t px-4 py-2" />}
    </>
  );
}

function NewReply(): ReactNode {
  return (
    <span role="status" className="text-sm font-semibold text-bad">
      New reply
    </span>
  );
}

function Availability(): ReactNode {
  const [backAt, setBackAt] = useState<string | null>();
  useEffect(() => {
    publicApi('GET /api/chat-availability').then(
      (office) => setBackAt(office.backAt),
      () => undefined,
    );
  }, []);
  return (
    <p className="flex min-h-5 items-center gap-1.5 text-[0.8125rem] leading-tight text-muted">
      {backAt !== undefined && (
        <>
          <span className={`size-2 shrink-0 rounded-full ${backAt ? 'bg-edge' : 'bg-good'}`} />
          {backAt ? `Team back ${backAt}` : 'Team online'}
        </>
      )}
    </p>
  );
}
