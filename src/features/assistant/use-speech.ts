import { useEffect, useEffectEvent, useState } from 'react';

export interface Speech {
  hasReply: boolean;
  speaking: boolean;
  problem: string | undefined;
  toggle: () => void;
  /** Whether each new reply is read out as it arrives. */
  setAutomatic: (automatic: boolean) => void;
}

const UNSUPPORTED = 'This browser has no voice to read aloud with.';

function hush(): void {
  if ('speechSynthesis' in window) speechSynthesis.cancel();
}

/** Reads the latest reply with the browser's own voice. */
export function useSpeech(latest: { id: string; text: string } | undefined): Speech {
  const [automatic, setAutomatic] = useState(false);
  const [speaking, setSpeaking] = useState(false);
  const [problem, setProblem] = useState<string>();

  function speak(): void {
    if (!('speechSynthesis' in window)) return setProblem(UNSUPPORTED);
    const utterance = new SpeechSynthesisUtterance(latest?.text.replaceAll('•', ''));
    utterance.lang = document.documentElement.lang;
    utterance.onstart = () => setSpeaking(true);
    utterance.onend = () => setSpeaking(false);
    utterance.onerror = ({ error }) => {
      setSpeaking(false);
      if (error !== 'canceled' && error !== 'interrupted') setProblem(UNSUPPORTED);
    };
    setProblem(undefined);
    speechSynthesis.speak(utterance);
  }

  const onNewReply = useEffectEvent(() => automatic && latest && speak());
  useEffect(() => {
    onNewReply();
    return hush;
  }, [latest?.id]);

  return { hasReply: latest !== undefined, speaking, problem, toggle: speaking ? hush : speak, setAutomatic };
}
