import type { UseQueryResult } from '@tanstack/react-query';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';

export function useSessions(): UseQueryResult<Reply<'GET /api/sessions'>> {
  return useRead('GET /api/sessions');
}
