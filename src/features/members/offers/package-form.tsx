import type { ReactNode } from 'react';
import { currencyName } from '#domain/money/money.ts';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { Select, TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { toast } from '#ui/toasts.tsx';

export interface OfferFormProps {
  stock: Reply<'GET /api/admin/offers'>;
  onSent: () => void;
}

const PAIR = 'grid items-start gap-4 sm:grid-cols-2';
const COUNT = { inputMode: 'numeric', autoComplete: 'off' } as const;
const MONEY = { inputMode: 'decimal', autoComplete: 'off' } as const;

const orNone = (choices: { id: string; name: string }[]): { value: string; label: string }[] => [
  { value: '', label: 'None' },
  ...choices.map(({ id, name }) => ({ value: id, label: name })),
];

export default function PackageForm({
  stock: { currency, plans, courses, engagements, agreements },
  onSent,
}: OfferFormProps): ReactNode {
  async function send(values: FormValues): Promise<void> {
    const { email = '', name, title = '', price = '' } = values;
    const given = (field: string): string | undefined => values[field]?.trim() || undefined;
    // What is no number goes as 0, to be refused with the range that is allowed.
    const count = (field: string): number | undefined =>
      given(field) ? Number(values[field]) || 0 : undefined;
    const { expireAt } = await api('POST /api/admin/private-offers', {
      body: {
        ...{ email, name, title, price },
        ...{
          plan: given('plan'),
          course: given('course'),
          engagement: given('engagement'),
          agreement: given('agreement'),
          instalmentPrice: given('instalmentPrice'),
        },
        ...{ sessions: count('sessions'), validMonths: count('validMonths') },
        ...{ planMonths: count('planMonths'), instalments: count('instalments') },
      },
    });
    toast('success', 'Offer sent', `The price is held until ${formatDay(expireAt)}.`);
    onSent();
  }

  return (
    <Form onSubmit={send}>
      <p className="text-muted">
        They are emailed a link, and need no account. It replaces their last offer.
      </p>
      <div className={PAIR}>
        <TextField name="name" label="Their name" autoComplete="off" />
        <TextField name="email" label="Their email" type="email" autoComplete="off" required />
      </div>
      <TextField
        name="title"
        label="Name of the package"
        hint="It is on their invoice."
        autoComplete="off"
        required
      />
      <div className={PAIR}>
        <TextField name="sessions" label="Sessions" {...COUNT} />
        <TextField name="validMonths" label="Months to use them in" {...COUNT} />
        <Select name="plan" label="Plan included" options={orNone(plans)} />
        <TextField name="planMonths" label="Months of that plan" {...COUNT} />
      </div>
      {courses.length > 0 && <Select name="course" label="Course included" options={orNone(courses)} />}
      {engagements.length > 0 && (
        <Select name="engagement" label="Engagement that it starts" options={orNone(engagements)} />
      )}
      {agreements.length > 0 && (
        <Select name="agreement" label="Agreement to sign before booking" options={orNone(agreements)} />
      )}
      <TextField name="price" label={`Price in ${currencyName(currency)}`} required {...MONEY} />
      <div className={PAIR}>
        <TextField
          name="instalments"
          label="Or in monthly payments"
          hint="How many, if they may."
          {...COUNT}
        />
        <TextField name="instalmentPrice" label="Each payment" hint="Empty for an equal share." {...MONEY} />
      </div>
      <Submit pendingLabel="Sending...">Send the offer</Submit>
    </Form>
  );
}
