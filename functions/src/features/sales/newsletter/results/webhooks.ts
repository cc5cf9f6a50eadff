import { ApiError } from '#domain/errors.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done, type Done } from '#platform/http/route.ts';
import type { MailNews } from '#providers/mail/news.ts';
import { readPostmark } from '#providers/mail/postmark.ts';
import { readResend } from '#providers/mail/resend.ts';
import { reportDelivery } from './report-delivery.ts';

/** A broadcast brings one for each recipient. */
const LIMIT = { requests: 12_000, minutes: 1 };

function requireSetting(
  { config }: Dependencies,
  name: 'POSTMARK_WEBHOOK_PASSWORD' | 'RESEND_WEBHOOK_SECRET',
): string {
  const secret = config[name];
  if (!secret) throw new ApiError('unavailable', `${name} is not set.`);
  return secret;
}

async function take(dependencies: Dependencies, source: string, news: MailNews[]): Promise<Done> {
  for (const one of news) await reportDelivery(dependencies, { ...one, source });
  return {};
}

export const receivePostmarkEvent = defineRoute({
  endpoint: 'POST /api/email-events/postmark',
  summary: 'Receive news of a delivery, a bounce or a complaint from Postmark, with its password',
  access: 'public',
  limit: LIMIT,
  rawBody: 'application/json',
  reply: done,
  async handle(dependencies, { raw }) {
    const password = requireSetting(dependencies, 'POSTMARK_WEBHOOK_PASSWORD');
    return take(dependencies, 'Postmark', await readPostmark(raw, password));
  },
});

export const receiveResendEvent = defineRoute({
  endpoint: 'POST /api/email-events/resend',
  summary: 'Receive signed news of a delivery, a bounce or a complaint from Resend',
  access: 'public',
  limit: LIMIT,
  rawBody: 'application/json',
  reply: done,
  async handle(dependencies, { raw }) {
    const secret = requireSetting(dependencies, 'RESEND_WEBHOOK_SECRET');
    const { hostname } = new URL(dependencies.catalogue.site.url);
    return take(dependencies, 'Resend', await readResend(raw, secret, hostname));
  },
});
