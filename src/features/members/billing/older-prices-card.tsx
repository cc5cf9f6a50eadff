import type { ReactNode } from 'react';
import { formatRate } from '#domain/members/billing/rate.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { Select } from '#ui/form/fields.tsx';
import type { FormValues } from '#ui/form/form.tsx';
import { Loaded } from '#ui/states.tsx';
import { toast } from '#ui/toasts.tsx';
import type { SetUp } from './use-set-up.ts';

type OlderPrice = Reply<'GET /api/admin/older-prices'>['prices'][number];

export function OlderPricesCard({ plans }: Pick<SetUp, 'plans'>): ReactNode {
  const query = useRead('GET /api/admin/older-prices');
  if (query.isPending || query.data?.prices.length === 0) return null;
  return (
    <Card title="Older prices">
      <p className="mb-4 text-muted">
        Members came with these from Stripe, and go on paying them. Until you choose a price’s plan, its
        members keep the plan that they have and their payments stay out of your figures.
      </p>
      <Loaded query={query}>
        {({ prices }) => (
          <ul>
            {prices.map((price) => (
              <PriceRow key={price.id} price={price} plans={plans} />
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}

function PriceRow({ price, plans }: { price: OlderPrice } & Pick<SetUp, 'plans'>): ReactNode {
  const options = [
    ...plans.map(({ id, name }) => ({ value: id, label: name })),
    { value: 'none', label: 'Not a membership' },
  ];
  const chosen = options.find(({ value }) => value === price.plan);

  async function place({ plan = '' }: FormValues): Promise<void> {
    await api('PUT /api/admin/older-prices/{id}', {
      params: { id: price.id },
      body: { plan },
    });
    toast('success', 'Saved', 'Its members and your figures follow within a minute.');
  }

  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 border-t py-3 last:pb-0">
      <div className="min-w-48 flex-1">
        <p className="font-semibold wrap-anywhere">{price.name}</p>
        <p className="text-sm text-muted">{formatRate(price)}</p>
      </div>
      <Badge tone={chosen ? 'muted' : 'bad'}>{chosen?.label ?? 'Needs a plan'}</Badge>
      <ConfirmButton
        label={chosen ? 'Change' : 'Choose a plan'}
        title="What this price buys"
        confirm="Save"
        onConfirm={place}
      >
        <p>
          Everybody who pays {formatRate(price)} for {price.name} gets this plan. What they pay does not
          change.
        </p>
        <Select name="plan" label="Plan" options={options} defaultValue={chosen?.value} />
      </ConfirmButton>
    </li>
  );
}
