import * as z from 'zod';
import { offers } from '#domain/site/offered.ts';
import { lastWebhook } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { mailLog } from '#platform/mail/mail-log.ts';
import { readModelProblem } from '#platform/model/model-status.ts';

const item = z.object({
  name: z.string(),
  done: z.boolean(),
  note: z.string(),
  failing: z.boolean().optional(),
});
type Item = z.output<typeof item>;

const isReal = (address: string): boolean => !/\bexample\.(com|org|net)\b/.test(address);

async function checklist({ db, stripe, catalogue: { site } }: Dependencies): Promise<Item[]> {
  const [sent, lastEvent] = await Promise.all([
    mailLog.in(db).where('fate', '==', 'sent').limit(1).get(),
    lastWebhook(db, 'received'),
  ]);
  return [
    {
      name: 'Give the site its address',
      done: isReal(site.url),
      note: 'Set it under Content, Business, Name and address.',
    },
    {
      name: 'Give your own email address',
      done: isReal(site.email),
      note: 'Set it in the same place. Alerts and replies go there.',
    },
    {
      name: 'Add your business address',
      done: Boolean(site.legal.address),
      note: 'Set it in the same place, under Legal details.',
    },
    {
      name: 'Link your repository',
      done: Boolean(site.repository),
      note: 'Set repository in content/site.yaml, so that the console can publish.',
    },
    {
      name: 'Send a first email',
      done: !sent.empty,
      note: 'Set SMTP_URL, then send a test from the Email tab.',
    },
    {
      name: 'Hear from Stripe',
      done: lastEvent !== null,
      note: 'Add the webhook that Payments shows, then try a checkout.',
    },
    {
      name: 'Take real payments',
      done: stripe.mode === 'live',
      note: 'Change STRIPE_SECRET_KEY to your live key.',
    },
  ];
}

/** It names the settings that are missing, and never gives the value of one. */
function connections({ config, stripe, repository }: Dependencies, model: Item): Item[] {
  function needing(name: string, purpose: string, settings: (keyof typeof config)[]): Item {
    const missing = settings.filter((setting) => !config[setting]);
    return {
      name,
      done: missing.length === 0,
      note: missing.length === 0 ? purpose : `${purpose} Needs ${missing.join(', ')}.`,
    };
  }
  return [
    needing('Email', 'Sends every email.', ['SMTP_URL']),
    needing('Stripe', stripe.mode === 'off' ? 'Takes payments.' : `Takes payments, in ${stripe.mode} mode.`, [
      'STRIPE_SECRET_KEY',
      'STRIPE_WEBHOOK_SECRET',
    ]),
    ...(offers('recovery')
      ? [
          needing('Polar', 'Brings in members’ sleep and recovery.', [
            'POLAR_CLIENT_ID',
            'POLAR_CLIENT_SECRET',
            'POLAR_TOKEN_KEY',
          ]),
        ]
      : []),
    model,
    {
      name: 'Publishing',
      done: !repository.lacks,
      note: repository.lacks ?? 'Commits what is published in Content.',
    },
    {
      name: 'Bounces and complaints',
      done: Boolean(config.POSTMARK_WEBHOOK_PASSWORD ?? config.RESEND_WEBHOOK_SECRET),
      note: 'Stops marketing to dead addresses, with POSTMARK_WEBHOOK_PASSWORD or RESEND_WEBHOOK_SECRET.',
    },
    needing('Your calendar', 'Keeps your busy times from being booked.', ['OWNER_CALENDAR_URL']),
    needing('CRM webhook', 'Sends on what each lead does.', ['LEAD_WEBHOOK_URL', 'LEAD_WEBHOOK_SECRET']),
    needing('Two-step sign-in', 'Lets members add a second step.', ['SECOND_FACTORS']),
  ];
}

async function aiModel(dependencies: Dependencies): Promise<Item> {
  const [name, { model }] = ['AI model', dependencies];
  if (!model)
    return { name, done: false, note: 'Without one, the built-in coach answers. See COACH_MODEL_PROVIDER.' };
  const problem = await readModelProblem(dependencies);
  if (!problem) return { name, done: true, note: `The AI coach uses ${model.name}.` };
  return { name, done: false, failing: true, note: `The last call to ${model.name} failed. ${problem}` };
}

async function fileStorage({ files }: Dependencies): Promise<Item> {
  const [name, purpose] = ['File storage', 'Holds lessons’ recordings and attachments.'];
  try {
    const done = await files.isOn();
    return { name, done, note: done ? purpose : `${purpose} Needs a deploy from your own computer.` };
  } catch (error) {
    console.error(error);
    return { name, done: false, failing: true, note: `${purpose} It did not answer just now.` };
  }
}

export const readSiteSetUp = defineRoute({
  endpoint: 'GET /api/admin/set-up',
  summary: 'What is left to do before opening, and which services are connected',
  access: 'admin',
  reply: z.object({
    checklist: z.array(item),
    connections: z.array(item),
  }),
  handle: async (dependencies) => ({
    checklist: await checklist(dependencies),
    connections: [...connections(dependencies, await aiModel(dependencies)), await fileStorage(dependencies)],
  }),
});
