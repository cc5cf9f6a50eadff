import { paths } from '#domain/site/paths.ts';
import { after, HOUR } from '#domain/time/durations.ts';
import { deliverBroadcast } from '#functions/features/sales/newsletter/broadcasts/deliver.ts';
import { sendBroadcast } from '#functions/features/sales/newsletter/broadcasts/send-broadcast.ts';
import { followLink, judgeVisits } from '#functions/features/sales/newsletter/results/links.ts';
import { readResults } from '#functions/features/sales/newsletter/results/read-results.ts';
import {
  changeSequence,
  createSequence,
  saveSequenceEmail,
} from '#functions/features/sales/newsletter/sequences/edit-sequences.ts';
import { reportDelivery } from '#functions/features/sales/newsletter/results/report-delivery.ts';
import { addLeads } from '#functions/features/sales/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import type { Route } from '#platform/http/route.ts';
import { HOST } from '../stack/ports.ts';
import { daysAgo } from './days-ago.ts';

const TAG = 'Sample talk, May';
const READERS = ['Reader', 'Clicker', 'Mover'].map((name) => ({
  email: `${name.toLowerCase()}@example.com`,
  details: { firstName: 'Sample', lastName: name },
  tags: [TAG],
  consent: { state: 'subscribed' as const, source: 'A sample list', at: new Date('2024-05-14T12:00:00Z') },
}));

const LETTER = {
  subject: 'Sample: three questions for Friday',
  format: 'markdown',
  message: `Hello {firstName},

Before you close your laptop this week, ask yourself **three questions**.

1. What did only I do?
2. What could somebody else have done?
3. What would nobody have missed?

If the first list is the shortest, [look at how we can help](${paths.home}).`,
  buttonLabel: 'Start your free trial',
  buttonLink: paths.startTrial,
};

/** A small list that was brought over, a broadcast to it with results, and a sequence that its tag starts. */
export async function seedEmail(dependencies: Dependencies, ownerId: string): Promise<void> {
  const call = (when: Dependencies, route: Route, params: object, body?: object): unknown =>
    route.handle(when, { caller: { id: ownerId }, params, body: route.body?.parse(body) } as never);
  const then = daysAgo(dependencies, 12);
  await addLeads(daysAgo(dependencies, 13), ownerId, READERS, { dryRun: false });

  const id = 'sample';
  await call(
    then,
    createSequence,
    { id },
    { name: 'Sample: after the talk', trigger: { kind: 'tag', value: TAG }, goal: { kind: 'signed-up' } },
  );
  await call(then, saveSequenceEmail, { id, emailId: 'first' }, { ...LETTER, day: 1 });
  // With a real mail service, made-up readers would be written to.
  if (!dependencies.config.SMTP_URL?.includes(HOST)) return;
  await call(then, changeSequence, { id }, { isOn: true });

  await call(
    then,
    sendBroadcast,
    { id },
    { ...LETTER, segment: 'everyone', rules: [{ kind: 'tag', value: TAG }] },
  );
  await deliverBroadcast.run(then, { id, run: 1 }, id);
  const later = daysAgo(dependencies, 11);
  const [link] = (await readResults(dependencies, id)).links;
  for (const { email, details } of READERS) {
    const [messageId, event] = [
      hashId(id, email),
      details.lastName === 'Mover' ? 'bounced' : 'delivered',
    ] as const;
    await reportDelivery(later, {
      event,
      email,
      messageId,
      at: after(then.clock.now(), HOUR),
      source: 'A sample service',
    });
    if (details.lastName !== 'Clicker') continue;
    await call(later, followLink, { link: link?.id, message: messageId });
    await judgeVisits.run(dependencies, { messageId }, messageId);
  }
}
