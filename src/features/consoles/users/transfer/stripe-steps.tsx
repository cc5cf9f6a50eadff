import { useRef, type ReactNode } from 'react';
import type { Sheet } from '#domain/consoles/users/transfer/columns.ts';
import { formatRate } from '#domain/members/billing/rate.ts';
import { plural } from '#domain/text/counts.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { Card } from '#ui/card.tsx';
import { Select } from '#ui/form/fields.tsx';
import { Form, refuseFields, Submit, type FormValues } from '#ui/form/form.tsx';
import { ImportReport } from './import-report.tsx';
import type { Import } from './run-import.ts';
import { useImport } from './use-import.tsx';

export type Stranger = Reply<'GET /api/admin/unlinked-subscriptions'>['items'][number];

interface Props {
  strangers: Stranger[];
  plans: { id: string; name: string }[];
}

const MATCHING = { name: 0, email: 1, plan: 2, stripeCustomerId: 3 };
const TERMS = { access: 'none', inviteLater: true } as const;

/** `chosen` has a plan for each price. Stripe needs no name of a customer, and the site does. */
function sheetOf(strangers: Stranger[], chosen: FormValues): Sheet {
  const rows = strangers
    .map(({ customer: { id, name, email }, price }, index) => ({
      row: index + 1,
      place: `${name || id}, ${formatRate(price)}`,
      cells: [name || email.replace(/@.*/, ''), email, chosen[price.id] ?? price.plan, id],
    }))
    .filter(({ cells }) => cells[MATCHING.plan] !== 'none');
  return { headings: Object.keys(MATCHING), rows };
}

function describe(paying: Stranger[]): string {
  const behind = paying.filter(({ status }) => !['active', 'trialing'].includes(status)).length;
  return `${plural(paying.length, 'subscription')}${behind > 0 ? `, ${behind} of them behind or paused` : ''}`;
}

export function StripeSteps({ strangers, plans }: Props): ReactNode {
  const { report, progress, run, forget } = useImport();
  const chosen = useRef<FormValues>({});
  const prices = [...new Map(strangers.map(({ price }) => [price.id, price])).values()];
  const options = [
    { value: '', label: 'Choose' },
    ...plans.map(({ id, name }) => ({ value: id, label: name })),
    { value: 'none', label: 'Not a membership: leave them out' },
  ];

  function check(values: FormValues): Promise<void> {
    refuseFields(
      Object.fromEntries(prices.map(({ id }) => [id, values[id] === '' && 'Say what this price buys'])),
    );
    chosen.current = values;
    return run(
      { kind: 'members', sheet: sheetOf(strangers, values), matching: MATCHING, terms: TERMS },
      true,
    );
  }

  async function bringIn(job: Import): Promise<void> {
    for (const [id, plan] of Object.entries(chosen.current))
      if (plan) await api('PUT /api/admin/older-prices/{id}', { params: { id }, body: { plan } });
    await run(job, false);
  }

  return (
    <>
      <Card title="2. Say what each price buys">
        <Form onSubmit={check} onChange={forget}>
          <fieldset
            disabled={Boolean(progress)}
            className="grid min-w-0 items-start gap-4 wrap-anywhere md:grid-cols-2"
          >
            {prices.map((price) => (
              <Select
                key={price.id}
                name={price.id}
                label={`${price.name}, ${formatRate(price)}`}
                hint={describe(strangers.filter((one) => one.price.id === price.id))}
                options={options}
                defaultValue={price.plan === 'undecided' ? '' : price.plan}
                disabled={price.isOurs}
              />
            ))}
          </fieldset>
          {!report && progress}
          <Submit
            variant="secondary"
            className="justify-self-start"
            disabled={Boolean(report && progress)}
            pendingLabel="Checking..."
          >
            Check without importing
          </Submit>
        </Form>
      </Card>
      {report && (
        <ImportReport {...report} onImport={() => bringIn(report.job)}>
          {progress}
        </ImportReport>
      )}
    </>
  );
}
