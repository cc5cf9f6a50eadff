import type { UseQueryResult } from '@tanstack/react-query';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { useWrites } from '#lib/outbox/writes.ts';
import { activitiesAfter } from './save-activity.ts';

export type Today = Reply<'GET /api/practice/today'>;

/** With the ticks and responses that are still on their way. */
export function useToday(): Pick<UseQueryResult<Today>, 'data' | 'error' | 'refetch'> {
  const { data, error, refetch, dataUpdatedAt } = useRead('GET /api/practice/today');
  const writes = useWrites(dataUpdatedAt);
  return {
    error,
    refetch,
    data: data && { ...data, activities: activitiesAfter(writes, data.today, data.activities) },
  };
}
