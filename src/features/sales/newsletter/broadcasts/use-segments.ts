import { segmentsFor } from '#domain/sales/newsletter/broadcasts/segments.ts';
import { useSetUp } from '#features/members/public.ts';

export function useSegments(): Record<string, string> {
  return segmentsFor(useSetUp().data?.plans ?? []);
}
