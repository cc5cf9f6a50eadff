import { useState } from 'react';

export interface Message {
  id: string;
  text: string;
  rehearsal?: 'scene' | 'debrief';
}

type OnProgress = (progress: { doing?: string; more?: string }) => void;

interface Pending {
  id: string;
  question: string;
  /** Undefined until a model has begun. */
  text?: string;
  doing?: string;
  isStopping?: boolean;
}

export interface Answering {
  pending: Pending | undefined;
  send: (message: Message, onBegun?: () => void) => Promise<void>;
  stop: () => Promise<void>;
}

/** Follows one question from its sending until its answer is stored. */
export function useAnswering(
  ask: (message: Message, onProgress: OnProgress) => Promise<void>,
  askToStop: (turnId: string) => Promise<unknown>,
): Answering {
  const [pending, setPending] = useState<Pending>();

  async function send(message: Message, onBegun?: () => void): Promise<void> {
    setPending({ id: message.id, question: message.text });
    await ask(message, ({ doing, more = '' }) => {
      onBegun?.();
      setPending((now) => now && { ...now, doing, text: (now.text ?? '') + more });
    }).finally(() => setPending(undefined));
  }

  async function stop(): Promise<void> {
    if (!pending) return;
    const mark = (isStopping: boolean): void => setPending((now) => now && { ...now, isStopping });
    mark(true);
    await askToStop(pending.id).catch(() => mark(false));
  }
  return { pending, send, stop };
}
