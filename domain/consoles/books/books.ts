import * as z from 'zod';
import { COMPANY_SEATS } from '#domain/members/billing/paid-for.ts';
import { nameOf, partsOf, type Counts } from '../overview/counts.ts';

const sumsSchema = z.object({
  payments: z.int(),
  paid: z.int(),
  refunded: z.int(),
  /** Held or taken back by a bank. */
  disputed: z.int(),
});
type Sums = z.output<typeof sumsSchema>;

/** How a payment was last counted. */
export const entrySchema = sumsSchema.omit({ payments: true }).extend({
  /** The day that it was paid, in the business's time zone. A later refund comes off that day. */
  date: z.string(),
  currency: z.string(),
  kind: z.enum(['membership', 'offer', 'company']),
  /** The id of a plan, an offer or a company. It is empty for a membership whose plan is not known. */
  item: z.string(),
  /** What the offer or the company was called. */
  name: z.string(),
  /** Empty for the owner. */
  coachId: z.string(),
});
export type Entry = z.output<typeof entrySchema>;

/** A count's name is a field's name, which Firestore holds to 1,500 bytes. */
const asPart = (text: string): string => Array.from(text.replaceAll('|', '/')).slice(0, 150).join('');

export function countsOfEntry({ date, currency, kind, item, name, coachId, ...sums }: Entry): Counts {
  const subject = nameOf(date, currency, kind, asPart(item), asPart(name), coachId);
  return Object.fromEntries(
    Object.entries({ ...sums, payments: 1 }).map(([what, sum]) => [nameOf(subject, what), sum]),
  );
}

const totalSchema = sumsSchema.extend({ kept: z.int() });
const rowSchema = totalSchema.extend({
  id: z.string(),
  name: z.string(),
  /** These two are of what is kept. */
  recurring: z.int(),
  oneOff: z.int(),
});

/** One currency's books. Each list has the largest first. `byItem` and `byCoach` each add up to `total`. */
export const ledgerSchema = z.object({
  currency: z.string(),
  total: totalSchema,
  recurring: totalSchema,
  oneOff: totalSchema,
  byItem: z.array(rowSchema),
  byCompany: z.array(rowSchema),
  byCoach: z.array(rowSchema),
});
type Ledger = z.output<typeof ledgerSchema>;

export type Figure = Omit<Entry, keyof Sums> & { what: keyof Sums; amount: number };

/** The counts from one day to another, both included, the earliest first. */
export function figuresBetween(counts: Counts, from: string, to: string): Figure[] {
  return Object.entries(counts)
    .flatMap(([key, amount]) => {
      const [date = '', currency, kind, item, name, coachId, what] = partsOf(key);
      const figure = { date, currency, kind, item, name, coachId, what, amount } as Figure;
      return amount !== 0 && date >= from && date <= to ? figure : [];
    })
    .sort((a, b) => a.date.localeCompare(b.date));
}

function totalOf(figures: Figure[]): z.output<typeof totalSchema> {
  const sums = { payments: 0, paid: 0, refunded: 0, disputed: 0 };
  for (const { what, amount } of figures) sums[what] += amount;
  return { ...sums, kept: sums.paid - sums.refunded - sums.disputed };
}

const isRecurring = ({ kind }: Figure): boolean => kind === 'membership';
const isOneOff = (figure: Figure): boolean => !isRecurring(figure);

type Heading = (figure: Figure) => { id: string; name: string };

/** Something that was renamed is one row, under its last name. */
function rowsOf(figures: Figure[], headingOf: Heading): Ledger['byItem'] {
  return [...Map.groupBy(figures, (figure) => headingOf(figure).id).values()]
    .map((some) => ({
      ...headingOf(some.at(-1) as Figure),
      ...totalOf(some),
      recurring: totalOf(some.filter(isRecurring)).kept,
      oneOff: totalOf(some.filter(isOneOff)).kept,
    }))
    .sort((a, b) => b.kept - a.kept || a.name.localeCompare(b.name));
}

/** The business's own currency, and then each other that money came in. Two are never added. */
export function ledgersOf(
  figures: Figure[],
  own: string,
  { paidFor, coachOf }: { paidFor: (figure: Figure) => string; coachOf: (id: string) => ReturnType<Heading> },
): Ledger[] {
  const seats = { id: 'company', name: COMPANY_SEATS };
  const itemOf: Heading = (figure) =>
    figure.kind === 'company' ? seats : { id: `${figure.kind}:${figure.item}`, name: paidFor(figure) };
  return [...new Set([own, ...figures.map(({ currency }) => currency).sort()])].map((currency) => {
    const inIt = figures.filter((figure) => figure.currency === currency);
    return {
      currency,
      total: totalOf(inIt),
      recurring: totalOf(inIt.filter(isRecurring)),
      oneOff: totalOf(inIt.filter(isOneOff)),
      byItem: rowsOf(inIt, itemOf),
      byCompany: rowsOf(
        inIt.filter(({ kind }) => kind === 'company'),
        ({ item, name }) => ({ id: item, name }),
      ),
      // A company's people can have any number of coaches, so its payment is no one coach's.
      byCoach: rowsOf(inIt, ({ kind, coachId }) => (kind === 'company' ? seats : coachOf(coachId))),
    };
  });
}
