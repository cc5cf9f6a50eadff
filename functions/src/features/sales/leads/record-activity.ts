import type { Transaction } from 'firebase-admin/firestore';
import { ACTIVITIES, type ActivityKind } from '#domain/sales/leads/activities.ts';
import { mergeDetails, type LeadDetails } from '#domain/sales/leads/lead-fields.ts';
import { originSchema, type Origin } from '#domain/sales/leads/origin.ts';
import { seniorRole, SIGNAL_POINTS } from '#domain/sales/leads/score.ts';
import { HOUR } from '#domain/time/durations.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { toVisitor, type Letter } from '#platform/mail/letter.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { members } from '#platform/people.ts';
import { claimRecipient } from '#platform/rate-limits/by-recipient.ts';
import { addToTotal } from '#platform/store/totals.ts';
import { leadEvents, leadRecords, type Lead } from './collections.ts';
import { queueWebhook } from './webhook.ts';

export interface Activity {
  /** As `emailAddress` gives it: trimmed, and in lower case. */
  email: string;
  kind: ActivityKind;
  /** One line for the timeline, such as "Booked a strategy session for 5 March". */
  summary: string;
  /** Tells it from an earlier one that reads the same and is no repeat, such as a time that is booked again. */
  key?: string;
  details?: LeadDetails;
  /** What they wrote. */
  message?: string;
  facts?: Letter['facts'];
  origin?: Origin;
  magnetId?: string;
  /** In place of the usual points for this kind, such as 0 for a cancellation. */
  points?: number;
  /** A score already earned elsewhere, which the lead's is raised to. */
  scoreAtLeast?: number;
  /** An email to them, sent once an hour however often a form is filled in, unless it says something new. */
  reply?: Omit<Letter, 'to' | 'about'>;
  /** What only the proven owner of the address may change. Each such activity is recorded, repeat or not. */
  proven?: Partial<Pick<Lead, 'consent' | 'consentRecord' | 'memberId'>>;
}

export function leadIdOf(email: string): string {
  return hashId(email);
}

/**
 * Puts something that a person did on their lead and its timeline, and makes the lead if they are new. It reads
 * and then writes, so call it after the transaction's other reads and before its writes. The same thing sent again
 * within the hour adds nothing, and gives false: answer as usual, or a stranger learns that the address is known.
 */
export async function recordActivity(
  dependencies: Dependencies,
  transaction: Transaction,
  activity: Activity,
): Promise<boolean> {
  const { db, clock } = dependencies;
  const { email, kind, summary, message = '', facts = [], origin = originSchema.parse({}), reply } = activity;
  const details = mergeDetails({}, activity.details ?? {});
  const at = clock.now();
  const lead = leadRecords.in(db).doc(leadIdOf(email));
  const timeline = leadEvents.in(db, lead.id);
  const event = activity.proven
    ? timeline.doc()
    : timeline.doc(
        hashId(
          kind,
          summary,
          message,
          JSON.stringify([details, facts, activity.key]),
          Math.floor(at.getTime() / HOUR),
        ),
      );

  const known = (await transaction.get(lead)).data();
  if (known && (await transaction.get(event)).exists) {
    // Going back to an earlier answer is no news, but it is the last thing that they said.
    if (known.latest !== summary) {
      transaction.set(lead, { ...known, latest: summary, lastSeenAt: at });
      transaction.update(event, { at });
    }
    return false;
  }
  if (reply && (await claimReply(dependencies, transaction, email, reply)))
    queueLetter(dependencies, transaction, { ...reply, ...toVisitor(email) });

  const merged = mergeDetails(known?.details ?? {}, details);
  transaction.set(lead, {
    ...(known ?? {
      email,
      origin,
      magnetId: activity.magnetId ?? null,
      consent: 'none',
      consentRecord: null,
      tags: [],
      standing: null,
      memberId: await verifiedMemberId(dependencies, email),
      createdAt: at,
    }),
    ...activity.proven,
    details: merged,
    score: newScore(known, merged, activity),
    latest: summary,
    lastSeenAt: at,
  });
  transaction.set(event, { kind, summary, message, facts, details, origin, at });
  if (!known) addToTotal(db, transaction, 'leads');
  queueWebhook(dependencies, transaction, { leadId: lead.id, eventId: event.id });
  audit(dependencies, transaction, {
    actor: 'visitor',
    action: 'lead.captured',
    subject: lead.path,
    details: { kind },
  });
  return true;
}

/** A retaken assessment is sent again, but a form cannot be used to flood a stranger with its variations. */
function claimReply(
  dependencies: Dependencies,
  transaction: Transaction,
  email: string,
  { subject, heading, paragraphs, facts }: NonNullable<Activity['reply']>,
): Promise<boolean> {
  const version = JSON.stringify([heading, paragraphs, facts]);
  return claimRecipient(dependencies, transaction, { email, purpose: subject, window: HOUR, version });
}

/** For someone who was a member first. It is read outside the transaction, so that no form locks the members. */
export async function verifiedMemberId({ db }: Dependencies, email: string): Promise<string | null> {
  const { docs } = await members.in(db).where('email', '==', email).get();
  return docs.find((member) => member.data().emailVerified)?.id ?? null;
}

export function newScore(known: Lead | undefined, { role }: LeadDetails, activity: Activity): number {
  const { kind, points = ACTIVITIES[kind].points, scoreAtLeast = 0 } = activity;
  const forRole = role && !known?.details.role && seniorRole(role) ? SIGNAL_POINTS.role : 0;
  return Math.max((known?.score ?? SIGNAL_POINTS.email) + forRole + points, scoreAtLeast);
}
