import * as z from 'zod';
import { emailSchema } from '#domain/sales/newsletter/email.ts';
import { audienceSchema } from '#domain/sales/newsletter/rules.ts';
import { paths } from '#domain/site/paths.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { deliverOnce, requireEmailOn } from '#platform/mail/send-letter.ts';
import { staff } from '#platform/people.ts';
import { countAudience } from '../segments/audience.ts';
import { templateOf } from './template.ts';

const triedSchema = emailSchema.extend({ ...audienceSchema.shape, segment: z.string().default('everyone') });

/** Gmail shows only this much of a message, and hides the rest behind a link. */
const GMAIL_CLIPS_AT = 102_000;

/** It has no token, so it unsubscribes nobody. */
const sampleUnsubscribe = ({ linkTo }: Dependencies): string => linkTo(paths.unsubscribe(''));

export const previewEmail = defineRoute({
  endpoint: 'POST /api/admin/broadcast-previews',
  summary: 'An email as somebody with no first name would get it, and how many people its segment has',
  access: 'admin',
  unaudited: 'It changes nothing.',
  body: triedSchema,
  reply: z.object({
    light: z.string(),
    dark: z.string(),
    text: z.string(),
    isClipped: z.boolean(),
    audience: z.int(),
  }),
  async handle(dependencies, { body }) {
    const reader = { unsubscribeUrl: sampleUnsubscribe(dependencies) };
    const { html: light, text } = (await templateOf(dependencies, body, { scheme: 'light' })).copyFor(reader);
    const { html: dark } = (await templateOf(dependencies, body, { scheme: 'dark' })).copyFor(reader);
    const isClipped = Buffer.byteLength(light) > GMAIL_CLIPS_AT;
    return { light, dark, text, isClipped, audience: await countAudience(dependencies, body) };
  },
});

export const sendTestCopy = defineJob({
  name: 'send-test-copy',
  payload: z.object({ to: z.string(), firstName: z.string().optional(), email: emailSchema }),
  async run(dependencies, { to, firstName, email }, id) {
    const template = await templateOf(dependencies, email);
    const copy = template.copyFor({ firstName, unsubscribeUrl: sampleUnsubscribe(dependencies) });
    const subject = `[Test] ${copy.subject}`;
    await deliverOnce(dependencies, { kind: 'broadcast-test', to, about: null, subject }, id, () => ({
      ...copy,
      subject,
      to,
      id,
    }));
  },
});

export const testEmail = defineRoute({
  endpoint: 'POST /api/admin/broadcast-tests',
  summary: 'Send an email to yourself alone',
  access: 'admin',
  body: triedSchema,
  reply: z.object({ to: z.string() }),
  async handle(dependencies, { caller, body }) {
    const { db } = dependencies;
    requireEmailOn(dependencies);
    await templateOf(dependencies, body);
    const [firstName = ''] = caller.name.split(' ');
    await db.runTransaction(async (transaction) => {
      enqueue(dependencies, transaction, sendTestCopy, {
        to: caller.email,
        firstName,
        email: emailSchema.parse(body),
      });
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'broadcast.tested',
        subject: staff.in(db).doc(caller.id).path,
      });
    });
    return { to: caller.email };
  },
});

const named = z.array(z.object({ id: z.string(), name: z.string() }));

export const readEmailChoices = defineRoute({
  endpoint: 'GET /api/admin/email-choices',
  summary: 'What segments and sequences can name, and what sending depends on',
  access: 'admin',
  reply: z.object({
    plans: named,
    offers: named,
    downloads: named,
    timeZone: z.string(),
    hasPostalAddress: z.boolean(),
    perHour: z.int().nullable(),
  }),
  handle: ({ config, catalogue: { pricing, offers, leadMagnets, guides, site, postalAddress } }) => ({
    plans: pricing.plans,
    offers: offers.map(({ offerId: id, name }) => ({ id, name })),
    downloads: [...leadMagnets, ...guides].map(({ id, title: name }) => ({ id, name })),
    timeZone: site.timeZone,
    hasPostalAddress: Boolean(postalAddress),
    perHour: config.MARKETING_PER_HOUR ?? null,
  }),
});
