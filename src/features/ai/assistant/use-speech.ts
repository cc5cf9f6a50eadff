import { useEffect, useEffectEvent, useState } from 'react';

export interface Speech {
  hasReply: boolean;
  speaking: boolean;
  problem: string | undefined;
  toggle: () => void;
  /** Whether each new reply is read out as it arrives. */
  automatic: boolean;
  setAutomatic: (automatic: boolean) => void;
}

const UNSUPPORTED = 'This browser has no voice to read aloud with.';

const isSupported = (): boolean => 'speechSynthesis' in window;

function hush(): void {
  if (isSupported()) speechSynthesis.cancel();
}

/** Reads the latest reply with the browser's own voice. */
export function useSpeech(latest: { id: string; text: string } | undefined): Speech {
  const [automatic, setAutomatic] = useState(false);
  const [speaking, setSpeaking] = useState(false);
  const [failed, setFailed] = useState(() => !isSupported());

  function speak(): void {
    if (!isSupported()) return;
    const utterance = new SpeechSynthesisUtterance(latest?.text.replace(/[•*_#`|]/g, ''));
    utterance.lang = document.documentElement.lang;
    utterance.onstart = () => {
      setSpeaking(true);
      setFailed(false);
    };
    utterance.onend = () => setSpeaking(false);
    utterance.onerror = ({ error }) => {
      setSpeaking(false);
      if (error !== 'canceled' && error !== 'interrupted') setFailed(true);
    };
    speechSynthesis.speak(utterance);
  }

  const onNewReply = useEffectEvent(() => automatic && latest && speak());
  useEffect(() => {
    onNewReply();
    return hush;
  }, [latest?.id]);

  return {
    hasReply: latest !== undefined,
    speaking,
    problem: failed ? UNSUPPORTED : undefined,
    toggle: speaking ? hush : speak,
    automatic,
    setAutomatic,
  };
}
