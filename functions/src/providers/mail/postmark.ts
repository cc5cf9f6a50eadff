// From the types in Postmark's own client. No live event has been seen.
import { timingSafeEqual } from 'node:crypto';
import { auth } from 'hono/utils/basic-auth';
import * as z from 'zod';
import { hashId } from '#platform/hash.ts';
import { notFrom, unreadable, type MailNews, type WebhookRequest } from './news.ts';

const OUR_ID = 'kokoro-id';

/** Postmark replaces the Message-ID, and hands back only metadata. It also wants marketing on a stream of its own. */
export function postmarkHeaders(smtpUrl: string, id: string, isMarketing: boolean): Record<string, string> {
  if (!new URL(smtpUrl).hostname.endsWith('.postmarkapp.com')) return {};
  return { [`X-PM-Metadata-${OUR_ID}`]: id, ...(isMarketing && { 'X-PM-Message-Stream': 'broadcast' }) };
}

const moment = z.coerce.date().optional();
const eventSchema = z.object({
  RecordType: z.string(),
  Type: z.string().optional(),
  Email: z.string().optional(),
  Recipient: z.string().optional(),
  SuppressSending: z.boolean().optional(),
  SuppressionReason: z.string().nullish(),
  Metadata: z.record(z.string(), z.unknown()).nullish(),
  ...{ DeliveredAt: moment, BouncedAt: moment, ChangedAt: moment },
});

const EVENTS = new Map<string, MailNews['event']>([
  ['Delivery', 'delivered'],
  ['HardBounce', 'bounced'],
  ['BadEmailAddress', 'bounced'],
  ['SpamComplaint', 'complained'],
  // Through the link that Postmark itself adds to a broadcast.
  ['ManualSuppression', 'unsubscribed'],
]);

/** Postmark signs nothing. It sends the password that the webhook was given, by HTTP Basic. */
export async function readPostmark(request: WebhookRequest, password: string): Promise<MailNews[]> {
  const headers = { Authorization: request.header('Authorization') ?? '' };
  const given = auth(new Request('http://localhost', { headers }))?.password ?? '';
  if (!timingSafeEqual(Buffer.from(hashId(given)), Buffer.from(hashId(password)))) throw notFrom('Postmark');

  const said = await request
    .text()
    .then((text) => eventSchema.parse(JSON.parse(text)))
    .catch(unreadable);
  const event = EVENTS.get(
    said.Type ?? ((said.SuppressSending && said.SuppressionReason) || said.RecordType),
  );
  const [email, at] = [said.Email ?? said.Recipient, said.BouncedAt ?? said.DeliveredAt ?? said.ChangedAt];
  // A mail library may change the case of a header's name on its way.
  const [, id] = Object.entries(said.Metadata ?? {}).find(([key]) => key.toLowerCase() === OUR_ID) ?? [];
  return event && email && at
    ? [{ event, email, at, messageId: typeof id === 'string' ? id : undefined }]
    : [];
}
