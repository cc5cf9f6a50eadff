import { useEffect, useEffectEvent, useState } from 'react';

/** The part of the Web Speech API that is used here. TypeScript's own library does not describe the recogniser. */
interface Recogniser {
  lang: string;
  continuous: boolean;
  onresult: (event: { resultIndex: number; results: SpeechRecognitionResultList }) => void;
  onerror: (event: { error: string }) => void;
  onend: () => void;
  start(): void;
  stop(): void;
}

const PROBLEMS: Record<string, string> = {
  'not-allowed': 'The microphone is blocked for this site. Allow it in your browser’s settings.',
  'audio-capture': 'No microphone was found.',
  'no-speech': 'Nothing was heard. Try again, a little closer to the microphone.',
  network: 'Dictation needs a connection to your browser’s speech service.',
};

function recogniserClass(): (new () => Recogniser) | undefined {
  const browser = window as Partial<
    Record<'SpeechRecognition' | 'webkitSpeechRecognition', new () => Recogniser>
  >;
  return browser.SpeechRecognition ?? browser.webkitSpeechRecognition;
}

/** Speech to text by the browser. `onPhrase` gets each phrase once it is final. */
export function useDictation(onPhrase: (text: string) => void): {
  listening: boolean;
  problem: string | undefined;
  toggle: () => void;
} {
  const [listening, setListening] = useState(false);
  const [problem, setProblem] = useState<string>();
  const hear = useEffectEvent(onPhrase);

  useEffect(() => {
    const Class = recogniserClass();
    if (!listening || !Class) return undefined;
    const recogniser = new Class();
    recogniser.lang = document.documentElement.lang;
    recogniser.continuous = true;
    recogniser.onresult = ({ results, resultIndex }) => {
      for (const result of Array.from(results).slice(resultIndex))
        if (result.isFinal && result[0]) hear(result[0].transcript.trim());
    };
    recogniser.onerror = ({ error }) => setProblem(PROBLEMS[error] ?? 'Dictation stopped. Please try again.');
    recogniser.onend = () => setListening(false);
    recogniser.start();
    return () => recogniser.stop();
  }, [listening]);

  function toggle(): void {
    setProblem(
      recogniserClass()
        ? undefined
        : 'This browser has no dictation. Your keyboard’s microphone key may work instead.',
    );
    setListening(!listening && Boolean(recogniserClass()));
  }
  return { listening, problem, toggle };
}
