import { paths } from '#domain/site/paths.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { logEntry, mailLog } from '#platform/mail/mail-log.ts';
import { CONNECTIONS } from '#platform/mail/mailer.ts';
import { refusalOf, type Refusal } from '#platform/mail/refusal.ts';
import { fateOf, type Fate } from '#platform/mail/send-letter.ts';
import { readEach } from '#platform/store/records.ts';
import type { Template } from '../writing/template.ts';
import type { Envelope } from './envelopes.ts';
import { claimRoom } from './hourly-cap.ts';
import { logWriter } from './log-writer.ts';

export interface Mailing {
  id: string;
  /** For the email log. */
  kind: string;
  template: Template;
  /** How much of the hourly cap it may fill. */
  share: number;
}

export interface Result {
  outcome: Fate | Refusal;
  problem?: string;
}

interface Sent {
  /** By message id. Those that were not tried, for an outage or for the cap, are missing. */
  results: Map<string, Result>;
  /** When the cap will next have room, if it ran out. */
  moreAt?: Date;
  /** How fast the mail server took them, or 0 if none was sent. */
  perSecond: number;
}

function failed(error: unknown): Result {
  const said = error instanceof Error ? error.message : String(error);
  // The server's words often quote the address, which a broadcast must not keep.
  return { outcome: refusalOf(error), problem: said.replace(/<?\S+@[^\s:]+/g, '[address]') };
}

/**
 * Sends each person their own message, in order, over a few connections. Only a job may call it: a queued message could
 * outlive an unsubscribe. One whose id is in the log has met its fate, and is not sent again.
 */
export async function sendCopies(
  dependencies: Dependencies,
  { id: mailing, kind, template, share }: Mailing,
  envelopes: (Envelope & { messageId: string })[],
): Promise<Sent> {
  const { db, clock, mailer, linkTo } = dependencies;
  const logged = await readEach(
    db,
    envelopes.map(({ messageId }) => mailLog.in(db).doc(messageId)),
  );
  const results = new Map<string, Result>(logged.map(({ id, fate }) => [id, { outcome: fate }]));
  const unsent = envelopes.filter(({ messageId }) => !results.has(messageId));
  const { granted, moreAt } = await claimRoom(dependencies, unsent.length, share);
  const [waiting, log, pool] = [unsent.slice(0, granted), logWriter(db), await mailer.openPool()];

  async function send({
    messageId: id,
    to,
    about,
    firstName,
    token,
  }: (typeof envelopes)[number]): Promise<Result> {
    const leaves = `${token}.${id}`;
    const copy = template.copyFor({
      firstName,
      messageId: id,
      unsubscribeUrl: linkTo(paths.unsubscribe(leaves)),
    });
    const unsubscribeUrl = linkTo(`/api/newsletter/unsubscribe?token=${leaves}`);
    const fate = await fateOf(mailer.send({ ...copy, id, to, unsubscribeUrl }, pool));
    log.add(id, logEntry({ kind, to, about, subject: copy.subject, fate, mailing }, clock.now()));
    return { outcome: fate };
  }

  async function keepSending(): Promise<void> {
    for (let next = waiting.shift(); next && !log.isBroken(); next = waiting.shift()) {
      const result = await send(next).catch(failed);
      results.set(next.messageId, result);
      if (result.outcome === 'outage') waiting.length = 0;
    }
  }

  const started = performance.now();
  await Promise.all(Array.from({ length: CONNECTIONS }, keepSending));
  const perSecond = (1000 * (results.size - logged.length)) / (performance.now() - started) || 0;
  pool.close();
  await log.end();
  return { results, moreAt, perSecond };
}
