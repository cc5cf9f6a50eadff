import { formatMoney } from '#domain/money/money.ts';
import { formatDay } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import type { Tone } from '#ui/tones.ts';

type Purchase = Omit<Reply<'GET /api/account/purchases'>['items'][number], 'invoices'>;

/** Where the money stands, in the same words for the buyer and for staff. */
export function standingOf({ paid, returned, running, isStopped, charges, currency }: Purchase): {
  tone: Tone;
  label: string;
  text: string;
} {
  const money = (amount: number): string => formatMoney(amount, currency);
  const total = charges.count * charges.amount;
  const sums = `${money(paid)}${paid < total ? ` of ${money(total)}` : ''} paid${returned > 0 ? `, ${money(returned)} returned` : ''}.`;
  if (total === 0)
    return { tone: 'muted', label: isStopped ? 'Withdrawn' : 'Free', text: 'A code made it free.' };
  if (returned >= paid) return { tone: 'muted', label: 'Returned', text: sums };
  if (running?.owedSince)
    return {
      tone: 'bad',
      label: 'Payment owed',
      text: `${sums} A payment failed on ${formatDay(running.owedSince)}.`,
    };
  if (isStopped) return { tone: 'caution', label: 'Stopped', text: `${sums} Nothing more will be taken.` };
  if (!running) return { tone: 'good', label: 'Paid', text: sums };
  const next = running.nextAt ? ` The next ${money(charges.amount)} is on ${formatDay(running.nextAt)}.` : '';
  return { tone: 'mind', label: 'Paying', text: sums + next };
}
