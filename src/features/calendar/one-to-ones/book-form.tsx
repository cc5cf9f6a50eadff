import { useCallback, useState, type ReactNode } from 'react';
import { describePaidTerms, describeTerms } from '#domain/calendar/one-to-ones/notice.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { Submit, type FormValues } from '#ui/form/form.tsx';
import { toast } from '#ui/toasts.tsx';
import { ChooseTime } from '../booking/choose-time.tsx';
import { Questions, TopicField, writtenIn } from './questions.tsx';
import type { Session } from './session-list.tsx';
import { useCheckout, type Price } from './use-checkout.tsx';

type Slot = Reply<'GET /api/session-slots'>['slots'][number];

interface Props {
  kind: Session['kind'];
  /** Left out, it is the one that `kind` names, and asks only for a topic. */
  type?: { id: string; questions: { question: string; required: boolean }[] };
  /** For a type that can be bought alone. */
  price?: Price;
  timeZone: string;
  moving?: Session;
  onBooked: () => void;
}

const PAID_BY = { plan: 'Your plan pays for it.', credit: 'It uses one of your credits.' };

export default function BookForm({
  kind,
  type = { id: kind, questions: [] },
  price,
  timeZone,
  moving,
  onBooked,
}: Props): ReactNode {
  const [id] = useState(() => moving?.id ?? crypto.randomUUID());
  const { pay, warning } = useCheckout();
  const loadSlots = useCallback(
    () => api('GET /api/session-slots', { query: { kind, type: type.id, moving: moving?.id } }),
    [kind, type.id, moving?.id],
  );

  async function book({ start }: { start: string }, values: FormValues, { paidBy }: Slot): Promise<void> {
    const form = { type: type.id, start, ...writtenIn(type, values) };
    if (price && !paidBy)
      return pay(start, (tokens) =>
        api('POST /api/sessions/checkout', { body: { ...form, ...tokens, amount: price.amount } }),
      );
    await api('PUT /api/sessions/{id}', { params: { id }, body: { kind, ...form } });
    onBooked();
    toast(
      'success',
      moving ? 'Session moved' : 'Session booked',
      'An invitation is on its way to your inbox.',
    );
  }

  function cost({ paidBy }: Slot): string {
    if (paidBy) return moving ? '' : PAID_BY[paidBy];
    if (moving) return 'What paid for this session does not cover that date.';
    return price ? 'The time is kept for you while you pay.' : 'You have no session or credit for that date.';
  }

  return (
    warning || (
      <ChooseTime timeZone={timeZone} loadSlots={loadSlots} onSubmit={book}>
        {(slot, { cancelNoticeHours, slots }) => {
          const toPay = (slot ?? slots[0])?.paidBy ? undefined : price;
          return (
            <>
              {moving ? <TopicField draft={moving.id} topic={moving.topic} /> : <Questions {...type} />}
              <p aria-live="polite" className={slot?.isLate ? 'text-caution' : 'text-muted'}>
                {slot && cost(slot)}{' '}
                {(toPay ? describePaidTerms : describeTerms)(cancelNoticeHours, slot?.isLate)}
              </p>
              <Submit pendingLabel="Booking...">
                {toPay ? `Pay ${toPay.text} and book` : 'Book this time'}
              </Submit>
            </>
          );
        }}
      </ChooseTime>
    )
  );
}
