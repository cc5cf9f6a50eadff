import { useStore } from '@nanostores/react';
import type { UseQueryResult } from '@tanstack/react-query';
import { atom } from 'nanostores';
import { useState } from 'react';
import { HOUR } from '#domain/time/durations.ts';
import { api } from '#lib/api/api.ts';
import { streamApi } from '#lib/api/stream.ts';
import type { Reply } from '#lib/api/types.ts';
import { show, stopReading, useRead } from '#lib/api/use-read.ts';
import type { ShownTurn } from './lines.tsx';
import { useAnswering, type Answering } from './use-answering.ts';

export type Opened = Reply<'GET /api/assistant'>;

/** After this, a question is unlikely to be the answer to whatever was last asked. */
const GONE_COLD = 6 * HOUR;

/** The window and the page show the same conversation. */
const $chosen = atom<string | undefined>();

export function useOpened(): UseQueryResult<Opened> {
  return useRead('GET /api/assistant', {
    refetchInterval: ({ state }) => (state.data?.chats.some(({ isAnswering }) => isAnswering) ? 2000 : false),
  });
}

interface Conversation {
  id: string;
  turns: ShownTurn[];
  choose: (id: string) => void;
  showChat: (chat: { turns: ShownTurn[] }) => void;
  answering: Answering;
  /** An answer is being written for a page that has since been reloaded, or for another tab. */
  isAnsweringElsewhere: boolean;
}

export function useConversation(chats: Opened['chats']): Conversation {
  const [first] = useState(() => {
    const [latest] = chats;
    const isWarm =
      latest?.isAnswering || latest?.turns.some(({ at }) => Date.now() - Date.parse(at) < GONE_COLD);
    return latest && isWarm ? latest.id : crypto.randomUUID();
  });
  const id = useStore($chosen) ?? first;
  const current = chats.find((chat) => chat.id === id);
  const params = { id };

  function showChat({ turns }: { turns: ShownTurn[] }): void {
    const chat = { id, title: turns[0]?.question.slice(0, 50) ?? '', turns, isAnswering: false };
    stopReading('GET /api/assistant');
    show(
      'GET /api/assistant',
      (opened) => opened && { ...opened, chats: [chat, ...opened.chats.filter((other) => other.id !== id)] },
    );
  }

  const answering = useAnswering(
    async (body, onProgress) => {
      $chosen.set(id);
      showChat(await streamApi('POST /api/assistant/chats/{id}/messages', { params, body }, onProgress));
    },
    (turnId) => api('POST /api/assistant/chats/{id}/stop', { params, body: { turnId } }),
  );
  return {
    id,
    turns: current?.turns ?? [],
    choose: (other) => $chosen.set(other),
    showChat,
    answering,
    isAnsweringElsewhere: Boolean(current?.isAnswering) && !answering.pending,
  };
}
