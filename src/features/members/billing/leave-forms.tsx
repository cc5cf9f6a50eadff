import type { ReactNode } from 'react';
import { formatRate } from '#domain/members/billing/rate.ts';
import { REASON_IDS, REASONS, type Reason } from '#domain/members/billing/reasons.ts';
import { formatMoney } from '#domain/money/money.ts';
import { offers } from '#domain/site/offered.ts';
import { plural } from '#domain/text/counts.ts';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { DraftArea } from '#ui/form/draft-area.tsx';
import { Choices, optionsFrom, Select } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import type { Billing } from './queries.ts';

type Subscription = NonNullable<Billing['subscription']>;

function WhyFields(): ReactNode {
  return (
    <>
      <Select
        name="reason"
        label="Why? (optional)"
        options={optionsFrom({ '': 'I would rather not say', ...REASONS })}
      />
      <DraftArea draft="leaving" name="comment" label="Anything else? (optional)" rows={2} />
    </>
  );
}

function why({ reason, comment = '' }: FormValues): { reason: Reason | null; comment: string } {
  return { reason: REASON_IDS.find((id) => id === reason) ?? null, comment };
}

function Pause({ billing, subscription, close }: Required<Omit<Props, 'action'>>): ReactNode {
  const options = billing.pauseChoices.map(({ months, until }) => ({
    value: String(months),
    label: plural(months, 'month'),
    note: `until ${formatDay(until)}`,
  }));
  const pause = (values: FormValues): Promise<void> =>
    api('PUT /api/billing/pause', { body: { months: Number(values.months), ...why(values) } }).then(close);
  return (
    <Form onSubmit={pause}>
      <p className="text-muted">
        What you have paid for runs until {formatDay(subscription.periodEndsAt)}. Then nothing is charged, and
        you can read your records but not add to them. We email you a week before it resumes, and you can come
        back sooner.
        {offers('mastermind') && ' A place in a mastermind group is not kept for you.'}
        {(subscription.usualAmount ?? 0) > subscription.amount &&
          ' Your code’s months keep running meanwhile.'}
      </p>
      <Choices name="months" legend="Pause for" options={options} defaultValue="1" />
      <WhyFields />
      <Submit pendingLabel="Pausing...">Pause subscription</Submit>
    </Form>
  );
}

function Cancel({ subscription, close }: Omit<Props, 'action'>): ReactNode {
  const { pause, state, periodEndsAt } = subscription;
  const endsNow = state === 'past_due' || state === 'suspended' || pause?.hasBegun;
  return (
    <Form onSubmit={(values) => api('POST /api/billing/leave', { body: why(values) }).then(close)}>
      <p className="text-muted">
        {endsNow ? 'It ends now' : `It stays open until ${formatDay(periodEndsAt)}`}, and you will not be
        charged again. Your records stay.
      </p>
      <WhyFields />
      <Submit pendingLabel="One moment...">Yes, cancel it</Submit>
    </Form>
  );
}

function Resume({ subscription, close }: Omit<Props, 'action'>): ReactNode {
  const { amount, usualAmount, currency, pause, periodEndsAt } = subscription;
  // Stripe gives the amount of the next renewal, and a code that ends before then may still cover today.
  const price = `${usualAmount === amount ? 'at most ' : ''}${formatMoney(amount, currency)}`;
  return (
    <Form onSubmit={() => api('DELETE /api/billing/pause').then(close)}>
      <p className="text-muted">
        {pause?.hasBegun
          ? `Everything opens again now. We charge ${price} today, for a new period from today.`
          : `You carry on at ${formatRate(subscription)}. Your next payment is on ${formatDay(periodEndsAt)}.`}
      </p>
      <Submit pendingLabel="One moment...">
        {pause?.hasBegun ? `Pay ${price} and resume` : 'Carry on without pausing'}
      </Submit>
    </Form>
  );
}

const FORMS = { pause: Pause, cancel: Cancel, resume: Resume };

interface Props {
  action: 'pause' | 'cancel' | 'resume';
  billing: Billing;
  subscription: Subscription;
  close: () => void;
}

export default function LeaveForm({ action, ...props }: Props): ReactNode {
  const Chosen = FORMS[action];
  return <Chosen {...props} />;
}
