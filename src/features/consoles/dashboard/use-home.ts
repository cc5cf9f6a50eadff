import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { lineAfter } from '#features/ai/public.ts';
import { actionsAfter } from '#features/coaching/public.ts';
import { activitiesAfter } from '#features/progress/public.ts';
import { checkInAfter } from '#features/recovery/public.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { typist } from '#lib/drafts/kept.ts';
import { sentWrites, useWrites, type Write } from '#lib/outbox/writes.ts';
import { stored } from '#lib/storage.ts';

type Read = Reply<'GET /api/today'>;
type Day = Read['days'][number];

/** One day of the member's home, as it stands with what they have done on this device. */
export type Home = Omit<Read, 'days'> & Omit<Day, 'date'> & { today: string; isForecast: boolean };

/** A later release may open this with no connection, so raise the number if the screen comes to need more of it. */
const kept = stored<{ format: 2; ownerId: string; read: Read; at: number }>('localStorage', 'home');

async function readAndKeep(): Promise<Read> {
  const ownerId = typist.id;
  const read = await api('GET /api/today');
  // A reply that arrives after a sign-out must not be put back.
  if (ownerId === typist.id) {
    kept.set({ format: 2, ownerId, read, at: Date.now() });
    sentWrites.set(undefined);
  }
  return read;
}

function homeOn({ date, ...day }: Day, read: Read, writes: Write[]): Home {
  const activities = activitiesAfter(writes, date, day.activities);
  const actions = actionsAfter(writes, read.fromCoach.actions);
  const sent = (endpoint: Write['endpoint']): Write[] =>
    writes.filter((write) => write.endpoint === endpoint);
  return {
    ...read,
    ...day,
    today: date,
    isForecast: date !== read.days[0]?.date,
    activities,
    hasPractised:
      read.hasPractised ||
      read.days.some((one) =>
        activitiesAfter(writes, one.date, one.activities).some(({ completed }) => completed),
      ),
    checkIn: checkInAfter(writes, date, day.checkIn),
    agreedToCheckIns: read.agreedToCheckIns || sent('PUT /api/check-ins/{date}').length > 0,
    wrote:
      day.wrote ||
      writes.some(
        (write) => write.endpoint === 'POST /api/journal/entries/{date}/lines' && write.params.date === date,
      ),
    planned: day.planned.map((line) => lineAfter(writes, date, line)),
    fromCoach: { ...read.fromCoach, actions: actions.filter(({ doneOn }) => !doneOn || doneOn >= date) },
  };
}

const TICK = 20_000;

/** The device's time. It stands still while somebody is writing, so that midnight does not take the page from them. */
function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const move = (): void => setNow(Date.now());
    const timer = setInterval(() => document.activeElement?.tagName !== 'TEXTAREA' && move(), TICK);
    document.addEventListener('visibilitychange', move);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', move);
    };
  }, []);
  return now;
}

/** One request. The copy that this device kept shows meanwhile, or instead, and turns to each new day by itself. */
export function useHome(): Pick<UseQueryResult, 'error' | 'refetch'> & {
  data: Home | undefined;
  isStale: boolean;
} {
  const [copy] = useState(() =>
    kept.get()?.ownerId === typist.id && kept.get()?.format === 2 ? kept.get() : undefined,
  );
  const {
    data: read,
    dataUpdatedAt,
    error,
    refetch,
    isFetchedAfterMount,
  } = useRead('GET /api/today', {
    queryFn: readAndKeep,
    initialData: copy?.read,
    initialDataUpdatedAt: copy?.at,
    refetchOnMount: 'always',
    refetchOnWindowFocus: true,
    refetchOnReconnect: true,
  });
  const writes = useWrites(dataUpdatedAt);
  const now = useNow();
  const day = read?.days.find(({ secondsLeft }) => now < dataUpdatedAt + 1000 * secondsLeft);
  const isPastFirst = read !== undefined && day !== read.days[0];
  useEffect(() => {
    if (isPastFirst) void refetch({ cancelRefetch: false });
  }, [isPastFirst, refetch]);
  return { data: read && day && homeOn(day, read, writes), error, refetch, isStale: !isFetchedAfterMount };
}
