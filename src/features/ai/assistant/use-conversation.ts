import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { useState } from 'react';
import { HOUR } from '#domain/time/durations.ts';
import { api } from '#lib/api/api.ts';
import { streamApi } from '#lib/api/stream.ts';
import type { Reply } from '#lib/api/types.ts';
import { show, stopReading } from '#lib/api/use-read.ts';
import type { ShownTurn } from './lines.tsx';
import { useAnswering, type Answering } from './use-answering.ts';

export type Opened = Reply<'GET /api/assistant'>;

/** After this, a question is unlikely to be the answer to whatever was last asked. */
const GONE_COLD = 6 * HOUR;

/** The window and the page show the same conversation. */
const $chosen = atom<string | undefined>();

interface Conversation {
  id: string;
  turns: ShownTurn[];
  choose: (id: string) => void;
  showChat: (chat: { turns: ShownTurn[] }) => void;
  answering: Answering;
}

export function useConversation(chats: Opened['chats']): Conversation {
  const [first] = useState(() => {
    const [latest] = chats;
    const isWarm = latest?.turns.some(({ at }) => Date.now() - Date.parse(at) < GONE_COLD);
    return latest && isWarm ? latest.id : crypto.randomUUID();
  });
  const id = useStore($chosen) ?? first;
  const current = chats.find((chat) => chat.id === id);
  const params = { id };

  function showChat({ turns }: { turns: ShownTurn[] }): void {
    const chat = { id, title: current?.title ?? turns[0]?.question.slice(0, 50) ?? '', turns };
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
  return { id, turns: current?.turns ?? [], choose: (other) => $chosen.set(other), showChat, answering };
}
