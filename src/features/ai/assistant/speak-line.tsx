import { Mic, Square } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode, type RefObject } from 'react';
import { useDictation } from '#lib/use-dictation.ts';
import { Button } from '#ui/button.tsx';
import type { ComposerHandle } from '#ui/composer.tsx';
import type { Speech } from './use-speech.ts';

/** Long enough to look for a word in. */
const PAUSE = 2500;

interface Props {
  composer: RefObject<ComposerHandle | null>;
  speech: Speech;
}

/** A rehearsal by voice: what is said is sent at the first pause, and the reply is read aloud. */
export function SpeakLine({ composer, speech }: Props): ReactNode {
  const [phrases, setPhrases] = useState(0);
  const { listening, problem, toggle } = useDictation((words) => {
    composer.current?.add(words);
    setPhrases((count) => count + 1);
  });
  const finish = useEffectEvent(() => {
    if (listening) toggle();
    setPhrases(0);
    void composer.current?.send();
  });
  useEffect(() => {
    if (phrases === 0) return undefined;
    const timer = setTimeout(finish, listening ? PAUSE : PAUSE / 5);
    return () => clearTimeout(timer);
  }, [phrases, listening]);

  function press(): void {
    // The microphone would hear the other person too.
    if (speech.speaking) speech.toggle();
    speech.setAutomatic(true);
    toggle();
  }

  return (
    <>
      <Button variant={listening ? 'primary' : 'secondary'} className="flex-1" onClick={press}>
        {listening ? <Square size={16} /> : <Mic size={16} />} {listening ? 'Listening...' : 'Speak'}
      </Button>
      <p role="status" className="order-last w-full px-1 text-xs text-muted empty:hidden">
        {problem ?? (listening && 'A pause sends it. Your browser may send the sound to its maker.')}
      </p>
    </>
  );
}
