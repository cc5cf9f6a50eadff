import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import {
  CODE_NAME,
  CODE_SCOPES,
  codeName,
  codeSchema,
  codeTermsSchema,
  whyStopped,
} from '#domain/members/codes/code.ts';
import { writtenMoney } from '#domain/money/schema.ts';
import { requireMoney, smallestStep } from '#domain/money/written-money.ts';
import { paths } from '#domain/site/paths.ts';
import { addDays, calendarDate, localDate } from '#domain/time/calendar.ts';
import { after } from '#domain/time/durations.ts';
import { momentAt } from '#domain/time/wall-clock.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { CONTENDED, requireFound } from '#platform/store/records.ts';
import { codes, codeUses, codeUseSchema } from './collections.ts';

const name = z
  .string('The code is required')
  .overwrite(codeName)
  .regex(CODE_NAME, 'A code is 3 to 30 letters, digits and hyphens, like SPRING-26');

function whole(label: string, most: number): z.ZodNullable<z.ZodInt> {
  const message = `${label} must be a whole number from 1 to ${most}`;
  return z.int(message).min(1, message).max(most, message).nullable();
}

export const newCodeSchema = z.object({
  name,
  percent: whole('The percentage', 100).default(null),
  amount: writtenMoney.nullable().default(null),
  months: whole('The number of months', 12).default(null),
  appliesTo: z.enum(CODE_SCOPES, 'Choose what the code is for'),
  lastDay: calendarDate.nullable().default(null).meta({ description: 'In the business’s time zone.' }),
  cap: whole('The most uses', 1_000_000).default(null),
});

function refuse(field: string, message: string): never {
  throw new ApiError('invalid', message, { [field]: message });
}

export async function makeCode(
  dependencies: Dependencies,
  actor: string,
  { name, lastDay, amount, ...asked }: z.output<typeof newCodeSchema>,
): Promise<void> {
  const { db, clock, catalogue } = dependencies;
  const { currency } = catalogue.pricing;
  const { timeZone } = catalogue.site;
  if ((asked.percent === null) === (amount === null))
    refuse('amount', 'Give either a percentage or an amount');
  if (lastDay && lastDay < localDate(clock.now(), timeZone))
    refuse('lastDay', 'The last day has already passed');
  if (lastDay && lastDay >= '2100')
    refuse('lastDay', 'For a code that never expires, leave the last day empty');
  const limits = { currency, least: smallestStep(currency) };
  const terms = {
    ...asked,
    months: asked.appliesTo === 'offers' ? null : asked.months,
    amount: amount === null ? null : requireMoney({ name: 'amount', label: 'The amount' }, amount, limits),
    currency,
    expiresAt: lastDay ? momentAt(addDays(lastDay, 1), '00:00', timeZone) : null,
  };
  const reference = codes.in(db).doc(name);
  await db.runTransaction(async (transaction) => {
    const existing = (await transaction.get(reference)).data();
    if (existing && !existing.endedAt && isDeepStrictEqual(codeTermsSchema.parse(existing), terms)) return;
    if (existing) {
      const message = `There has already been a code ${name}. Choose another`;
      throw new ApiError('conflict', message, { name: message });
    }
    transaction.create(reference, { ...terms, used: 0, held: 0, endedAt: null, createdAt: clock.now() });
    audit(dependencies, transaction, { actor, action: 'code.made', subject: reference.path });
  });
}

export const makeCodeRoute = defineRoute({
  endpoint: 'POST /api/admin/codes',
  summary: 'Make a code. Its terms cannot be changed afterwards',
  access: 'admin',
  body: newCodeSchema,
  reply: done,
  handle: (dependencies, { caller, body }) => makeCode(dependencies, caller.id, body).then(() => ({})),
});

export const endCode = defineRoute({
  endpoint: 'POST /api/admin/codes/{name}/end',
  summary: 'End a code. Those who have used it, or are at Checkout with it, keep what it gave',
  access: 'admin',
  params: z.object({ name }),
  reply: done,
  async handle(dependencies, { caller, params }) {
    const { db, clock } = dependencies;
    const reference = codes.in(db).doc(params.name);
    await db.runTransaction(async (transaction) => {
      const code = requireFound((await transaction.get(reference)).data(), 'code');
      if (code.endedAt) return;
      transaction.set(reference, { ...code, endedAt: clock.now() });
      audit(dependencies, transaction, { actor: caller.id, action: 'code.ended', subject: reference.path });
    }, CONTENDED);
    return {};
  },
});

export const listCodes = defineRoute({
  endpoint: 'GET /api/admin/codes',
  summary: 'Codes, newest first',
  access: 'admin',
  query: pageQuery,
  reply: pageOf(
    codeSchema.extend({
      id: z.string(),
      link: z.string(),
      lastDay: z.string().nullable(),
      works: z.boolean(),
    }),
  ),
  async handle({ db, clock, catalogue, linkTo }, { query }) {
    const page = await readPage(codes.in(db), 'createdAt', query);
    const items = page.items.map((code) => ({
      ...code,
      link: linkTo(`${code.appliesTo === 'offers' ? paths.offers : paths.pricing}?code=${code.id}`),
      lastDay: code.expiresAt && localDate(after(code.expiresAt, -1), catalogue.site.timeZone),
      works: !whyStopped({ ...code, name: code.id }, clock.now()),
    }));
    return { ...page, items };
  },
});

export const listUses = defineRoute({
  endpoint: 'GET /api/admin/codes/{name}/uses',
  summary: 'Who has used a code, or is at Checkout with it, newest first',
  access: 'admin',
  params: z.object({ name }),
  query: pageQuery,
  reply: pageOf(codeUseSchema.omit({ marks: true, checkoutId: true }).extend({ id: z.string() })),
  handle: ({ db }, { params, query }) =>
    readPage(codeUses.in(db).where('code', '==', params.name), 'at', query),
});
