// From the types in Resend's own client, which leave the kinds of bounce open. No live event has been seen.
import * as z from 'zod';
import { notFrom, unreadable, type MailNews, type WebhookRequest } from './news.ts';

const EVENTS = new Map<string, MailNews['event']>([
  ['email.delivered', 'delivered'],
  ['email.bounced', 'bounced'],
  ['email.complained', 'complained'],
  // It was not sent, because the address had bounced or complained before.
  ['email.suppressed', 'bounced'],
]);

const dataSchema = z.object({
  to: z.array(z.string()).max(50),
  created_at: z.coerce.date(),
  message_id: z.string().optional(),
  bounce: z.object({ type: z.string() }).optional(),
});
const eventSchema = z.object({ type: z.string(), created_at: z.coerce.date(), data: z.unknown() });

async function verified(request: WebhookRequest, secret: string): Promise<unknown> {
  const [{ Webhook }, body] = await Promise.all([import('standardwebhooks'), request.text()]);
  const headers = ['id', 'timestamp', 'signature'].map((name) => [
    `webhook-${name}`,
    request.header(`svix-${name}`) ?? '',
  ]);
  try {
    return new Webhook(secret).verify(body, Object.fromEntries(headers) as Record<string, string>);
  } catch {
    throw notFrom('Resend');
  }
}

/** `host` ends our own Message-IDs. Resend may have replaced one with its own. */
export async function readResend(request: WebhookRequest, secret: string, host: string): Promise<MailNews[]> {
  const said = eventSchema.safeParse(await verified(request, secret)).data ?? unreadable();
  const event = EVENTS.get(said.type);
  if (!event) return [];
  const {
    to,
    created_at: sentAt,
    message_id: id,
    bounce,
  } = dataSchema.safeParse(said.data).data ?? unreadable();
  if (bounce && bounce.type !== 'Permanent') return [];
  const messageId = id?.replace('>', '').endsWith(`@${host}`) ? id : undefined;
  return to.map((one) => ({
    event,
    email: /<(.+)>/.exec(one)?.[1] ?? one,
    at: said.created_at,
    sentAt,
    messageId,
  }));
}
