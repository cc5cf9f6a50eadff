import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { browserZone } from '#features/members/public.ts';
import { publicApi } from '#lib/api/public-api.ts';
import { publicStreamApi } from '#lib/api/public-stream.ts';
import type { Reply } from '#lib/api/types.ts';
import { stored } from '#lib/storage.ts';
import { Loaded } from '#ui/states.tsx';
import { Assistant } from './assistant.tsx';
import { useAnswering } from './use-answering.ts';

/** The visitor's only key to their conversation. It is kept once they ask something. */
const chatId = stored<string>('localStorage', 'assistant');

export function VisitorAssistant(): ReactNode {
  const [params] = useState(() => ({ id: chatId.get() ?? crypto.randomUUID() }));
  const [data, setData] = useState<Reply<'GET /api/visitor-assistant/{id}'>>();
  const [error, setError] = useState<Error | null>(null);
  const refetch = useCallback(
    () => publicApi('GET /api/visitor-assistant/{id}', { params }).then(setData, setError),
    [params],
  );
  useEffect(() => void refetch(), [refetch]);

  const answering = useAnswering(
    async (message, onProgress) => {
      chatId.set(params.id);
      const input = { params, body: { ...message, timeZone: browserZone() } };
      const answered = await publicStreamApi('POST /api/visitor-assistant/{id}/messages', input, onProgress);
      setData((chat) => chat && { ...chat, ...answered });
    },
    (turnId) => publicApi('POST /api/visitor-assistant/{id}/stop', { params, body: { turnId } }),
  );

  function clear(): void {
    publicApi('DELETE /api/visitor-assistant/{id}', { params }).then(refetch, (failure: Error) => {
      setData(undefined);
      setError(failure);
    });
  }

  return (
    <Loaded query={{ data, error, refetch }}>
      {(chat) => (
        <Assistant {...chat} answering={answering}>
          {chat.turns.length > 0 && (
            <button type="button" className="py-2 link" onClick={clear}>
              Clear this conversation
            </button>
          )}
        </Assistant>
      )}
    </Loaded>
  );
}
