import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import { Checkbox } from '#ui/form/fields.tsx';
import { toast } from '#ui/toasts.tsx';

/** Saves as it is switched. `item` is `journal`, or the id of a practice activity. */
export function ShareSwitch({ date, item }: { date: string; item: string }): ReactNode {
  const params = { date, item };
  const state = useQuery({
    queryKey: ['share', date, item],
    queryFn: () => api('GET /api/shares/{date}/{item}', { params }),
    gcTime: 0,
  });
  const save = useMutation({
    mutationFn: (shared: boolean) => api('PUT /api/shares/{date}/{item}', { params, body: { shared } }),
    onError: (error) => toast('error', 'That was not saved', error.message),
    onSettled: () => state.refetch(),
  });
  return (
    <Checkbox
      label="Share with my coach"
      checked={save.isPending ? save.variables : (state.data?.shared ?? false)}
      disabled={!state.data}
      onChange={({ target }) => save.isPending || save.mutate(target.checked)}
    />
  );
}
