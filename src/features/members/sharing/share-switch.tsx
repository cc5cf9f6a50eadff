import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { PART_NAMES, type JournalPart } from '#domain/members/sharing/journal-parts.ts';
import { api } from '#lib/api/api.ts';
import { reloadAndThrow } from '#lib/api/query-client.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Checkbox } from '#ui/form/fields.tsx';
import { toast } from '#ui/toasts.tsx';

interface Props {
  date: string;
  /** `journal`, with a `part`, or the id of a practice activity. */
  item: string;
  part?: JournalPart;
  /** Saves the text, since only what the server has can be shared. */
  beforeSharing?: () => Promise<unknown>;
}

/** Saves as it is switched, and says who can read the text. */
export function ShareSwitch({ date, item, part, beforeSharing }: Props): ReactNode {
  const params = { date, item };
  const state = useRead('GET /api/shares/{date}/{item}', { params, gcTime: 0, refetchOnWindowFocus: true });
  const save = useMutation({
    async mutationFn(shared: boolean) {
      if (shared) await beforeSharing?.();
      await api('PUT /api/shares/{date}/{item}', { params, body: { shared, part } }).catch(reloadAndThrow);
    },
    onError: (error) => toast('error', 'That was not saved', error.message),
  });
  const shared = part ? state.data?.parts.includes(part) : state.data?.shared;
  const what = part ? `the ${PART_NAMES[part]} part` : 'this response';
  return (
    <div>
      <Checkbox
        label="Share with my coach"
        checked={save.isPending ? save.variables : (shared ?? false)}
        disabled={!state.data}
        onChange={({ target }) => save.isPending || save.mutate(target.checked)}
      />
      <p aria-live="polite" className="min-h-5 pl-8 text-sm text-muted">
        {shared && `Your coach can read ${what}, and what you add to it.`}
        {shared === false && `Only you can read ${what}.`}
      </p>
    </div>
  );
}
