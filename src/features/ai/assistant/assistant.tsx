import { Square } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { guideUnderWay } from '#domain/ai/assistant/under-way.ts';
import { BUTTONS } from '#domain/ai/guided/commands.ts';
import { Transcript } from '#features/sales/public.ts';
import type { Reply } from '#lib/api/types.ts';
import { Button } from '#ui/button.tsx';
import { Chip, Composer, type ComposerHandle } from '#ui/composer.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { linesOf, type ShownTurn } from './lines.tsx';
import { SpeakLine } from './speak-line.tsx';
import type { Answering, Message } from './use-answering.ts';
import { useSpeech } from './use-speech.ts';
import { VoiceIn, VoiceOut } from './voice-tabs.tsx';

const LABEL = 'Ask the assistant';

interface Props extends Reply<'GET /api/visitor-assistant/{id}'> {
  answering: Answering;
  isAnsweringElsewhere?: boolean;
  /** Stands under an answer. */
  after?: (turn: ShownTurn) => ReactNode;
  /** One more button among the suggestions. */
  extra?: ReactNode;
  /** Takes the place of the text box when no question can be asked. */
  closed?: ReactNode;
  /** Stands above the text box. */
  offer?: ReactNode;
  /** While a rehearsal is under way, the button that ends it. */
  ending?: ReactNode;
  /** Controls for the conversation as a whole. */
  children: ReactNode;
}

export function Assistant(props: Props): ReactNode {
  const { greeting, starters, turns, answering, after, extra, closed, offer, ending, children } = props;
  const [tab, setTab] = useState<'chat' | 'voice-in' | 'voice-out'>('chat');
  const composer = useRef<ComposerHandle>(null);
  const frame = useRef<HTMLDivElement>(null);
  const speech = useSpeech(turns.at(-1));
  const pending = turns.some(({ id }) => id === answering.pending?.id) ? undefined : answering.pending;
  const isWriting = pending?.text !== undefined;

  // Whatever had the focus has gone. On a touch screen, focusing the box would raise the keyboard over the answer.
  function focusBox(): void {
    if (matchMedia('(pointer: fine)').matches)
      frame.current
        ?.querySelector<HTMLElement>(`textarea[aria-label="${LABEL}"]`)
        ?.focus({ preventScroll: true });
  }
  useEffect(focusBox, []);

  function send(message: Message, onBegun: () => void): Promise<void> {
    setTab('chat');
    return answering.send(message, onBegun);
  }

  const chips = (labels: readonly string[]): ReactNode =>
    labels.map((text) => (
      <Chip
        key={text}
        onClick={() => {
          focusBox();
          void composer.current?.send(text);
        }}
      >
        {text}
      </Chip>
    ));
  const stop = isWriting && (
    <Button
      size="icon"
      aria-label="Stop the reply"
      title="Stop the reply"
      aria-disabled={pending.isStopping}
      onClick={() => {
        focusBox();
        void answering.stop();
      }}
    >
      <Square size={16} fill="currentColor" />
    </Button>
  );

  const isGuided = guideUnderWay(turns).length > 0;
  const waiting = pending
    ? (pending.doing ?? (!pending.text && 'Thinking'))
    : props.isAnsweringElsewhere && 'Still answering your last message';
  const suggestions = turns.at(-1)?.suggestions ?? starters;
  const chat = (
    <Transcript
      key={tab}
      lines={[
        { id: 'greeting', from: 'bot', name: '', text: greeting, links: [] },
        ...linesOf(turns, pending, after),
      ]}
      reader="visitor"
      className="h-full px-1 py-1"
    >
      {waiting && <p className="px-1 text-sm text-muted motion-safe:animate-pulse">{waiting}...</p>}
      {!pending && !waiting && !closed && (
        <div className="flex flex-wrap gap-1.5 empty:hidden">
          {chips(suggestions)}
          {extra}
        </div>
      )}
    </Transcript>
  );

  return (
    <div
      ref={frame}
      className="flex min-h-0 flex-1 flex-col px-3 pt-2 *:[[role=tablist]]:mb-2 *:[[role=tabpanel]]:min-h-0 *:[[role=tabpanel]]:flex-1 *:[[role=tabpanel]]:overflow-y-auto"
    >
      <Tabs
        label="Assistant"
        selected={tab}
        onSelect={setTab}
        tabs={[
          { id: 'chat', label: 'Chat', panel: chat },
          {
            id: 'voice-in',
            label: 'Voice In',
            panel: tab === 'voice-in' && <VoiceIn onWords={(words) => composer.current?.add(words)} />,
          },
          { id: 'voice-out', label: 'Voice Out', panel: <VoiceOut speech={speech} /> },
        ]}
      />
      <div hidden={tab === 'voice-out'} className="pt-2">
        {offer && <div className="pb-2">{offer}</div>}
        {ending && !closed && (
          <div inert={isWriting} className="flex flex-wrap gap-2 pb-2 inert:opacity-50">
            <SpeakLine composer={composer} speech={speech} />
            {ending}
          </div>
        )}
        {isGuided && !closed && <div className="flex gap-1.5 pb-2">{chips(BUTTONS)}</div>}
        {closed || (
          <Composer
            draft="assistant"
            ref={composer}
            label={LABEL}
            placeholder={isGuided ? 'Your answer' : ending ? 'Your line' : LABEL}
            onSend={send}
            button={stop}
          />
        )}
        <div className="flex min-h-3 items-center justify-end gap-3 pl-1 text-sm">{children}</div>
      </div>
    </div>
  );
}
