import { createHmac } from 'node:crypto';
import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { stageOf } from '#domain/sales/leads/score.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { leadEvents, leadRecords } from './collections.ts';

const TIMEOUT = 15_000;

const payload = z.object({ leadId: z.string(), eventId: z.string() });

/** Signed as the Standard Webhooks convention has it, so that its libraries can check a delivery. */
function signature(secret: string, signed: string): string {
  const key = secret.startsWith('whsec_') ? Buffer.from(secret.slice('whsec_'.length), 'base64') : secret;
  return `v1,${createHmac('sha256', key).update(signed).digest('base64')}`;
}

export const sendLeadWebhook = defineJob({
  name: 'send-lead-webhook',
  payload,
  async run({ db, clock, config }, { leadId, eventId }, id) {
    const { LEAD_WEBHOOK_URL: url, LEAD_WEBHOOK_SECRET: secret } = config;
    const lead = (await leadRecords.in(db).doc(leadId).get()).data();
    const activity = (await leadEvents.in(db, leadId).doc(eventId).get()).data();
    if (!url || !lead || !activity) return;
    if (!secret) throw new Error('LEAD_WEBHOOK_URL is set, but LEAD_WEBHOOK_SECRET is not.');

    const body = JSON.stringify({
      type: `lead.${activity.kind}`,
      timestamp: activity.at,
      data: { lead: { id: leadId, ...lead, standing: undefined, stage: stageOf(lead.score) }, activity },
    });
    const timestamp = String(Math.floor(clock.now().getTime() / 1000));
    const response = await fetch(url, {
      method: 'POST',
      headers: {
        'Content-Type': 'application/json',
        'webhook-id': id,
        'webhook-timestamp': timestamp,
        'webhook-signature': signature(secret, `${id}.${timestamp}.${body}`),
      },
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT),
    });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`LEAD_WEBHOOK_URL answered ${response.status}.`);
  },
});

export function queueWebhook(
  dependencies: Dependencies,
  transaction: Transaction,
  event: z.output<typeof payload>,
): void {
  if (dependencies.config.LEAD_WEBHOOK_URL) enqueue(dependencies, transaction, sendLeadWebhook, event);
}
