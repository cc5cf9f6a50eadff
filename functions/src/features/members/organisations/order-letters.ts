import { lastMoment } from '#domain/members/organisations/order.ts';
import { findPlan } from '#domain/members/billing/plans.ts';
import { describeOrder, isOwed, type Standing } from '#domain/members/organisations/labels.ts';
import { formatMoney } from '#domain/money/money.ts';
import { paths } from '#domain/site/paths.ts';
import { formatDay } from '#domain/time/format.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import type { Letter } from '#platform/mail/letter.ts';
import type { Company, Order } from './collections.ts';

/** The invoice's one line. */
export function invoiceLine({ catalogue: { pricing, site } }: Dependencies, order: Order): string {
  const [from, to] = [order.startsAt, lastMoment(order.endsAt)].map((day) => formatDay(day, site.timeZone));
  return `${describeOrder({ ...order, planName: findPlan(pricing, order.plan).name })}, ${from} to ${to}`;
}

export function ownerLetter(
  { catalogue, linkTo }: Dependencies,
  company: Company,
  subject: string,
  text: string,
): Letter {
  return {
    kind: 'company-order',
    to: catalogue.site.email,
    about: null,
    subject,
    heading: subject,
    paragraphs: [text],
    action: { label: 'Open the company', url: linkTo(paths.adminCompany(company.id)) },
    reason: 'This is about payments to your site.',
  };
}

function payerLetter(dependencies: Dependencies, company: Company, order: Order, news: string): Letter {
  const { site } = dependencies.catalogue;
  const { invoice, amount, refunded, currency, dueAt, poNumber, payBy } = order;
  const subject = `Invoice ${invoice?.number} from ${site.name}${news}`;
  const facts = [
    { label: 'Amount', value: formatMoney(amount, currency) },
    { label: 'Refunded', value: refunded > 0 ? formatMoney(refunded, currency) : '' },
    { label: 'Due', value: isOwed(order) ? formatDay(dueAt, site.timeZone) : '' },
    { label: 'PO number', value: poNumber },
  ];
  return {
    kind: 'company-invoice',
    to: company.billingEmail,
    about: null,
    subject,
    heading: subject,
    paragraphs: [
      `For ${company.name}: ${invoiceLine(dependencies, order)}.`,
      ...(isOwed(order) && payBy === 'card' ? ['The seats open once it is paid.'] : []),
    ],
    facts: facts.filter(({ value }) => value),
    ...(invoice?.url && {
      action: { label: isOwed(order) ? 'View and pay' : 'View the invoice', url: invoice.url },
    }),
    reason: `This is the billing address of ${company.name}. Reply if you need help.`,
  };
}

const CLOSED =
  'Its seats are closed, and sessions still to come on them do not go ahead. Everybody keeps their account.';

function newsFor({ standing, payBy }: Order): [what: string, then: string] | undefined {
  const news: Partial<Record<Standing, [string, string]>> = {
    overdue: [
      'is overdue',
      `The company has been reminded. ${payBy === 'card' ? 'Its seats have not opened.' : 'Its seats stay open unless you void the order.'}`,
    ],
    paid: ['is paid', 'It is in the books.'],
    'paid-outside': [
      'is marked as paid',
      'Stripe took no money for it, so the books list it apart from their totals.',
    ],
    void: ['is void', CLOSED],
    refunded: ['is refunded', CLOSED],
    'charged-back': ['is charged back', CLOSED],
  };
  return news[standing];
}

/** What the company and the owner are told of a change to an order. */
export function lettersAbout(
  dependencies: Dependencies,
  company: Company,
  order: Order,
  before: Order,
): Letter[] {
  if (order.standing === before.standing)
    return order.refunded > before.refunded
      ? [payerLetter(dependencies, company, order, ' is partly refunded')]
      : [];
  const news = newsFor(order);
  const toPayer = payerLetter(
    dependencies,
    company,
    order,
    news && before.standing !== 'issuing' ? ` ${news[0]}` : '',
  );
  if (!news) return [toPayer];
  const subject = `Invoice ${order.invoice?.number} to ${company.name} ${news[0]}`;
  const text = `It is for ${formatMoney(order.amount, order.currency)}. ${news[1]}`;
  return [toPayer, ownerLetter(dependencies, company, subject, text)];
}
