import type { DocumentReference } from 'firebase-admin/firestore';
import { CONSENT_WORDS, strongerConsent, type Consent } from '#domain/sales/leads/consent.ts';
import { mergeDetails, type LeadDetails } from '#domain/sales/leads/lead-fields.ts';
import { IMPORTED, originSchema, type Origin } from '#domain/sales/leads/origin.ts';
import { MOST_TAGS, withTags } from '#domain/sales/leads/tags.ts';
import { mirrorMarketingChoice } from '#functions/features/members/public.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { members } from '#platform/people.ts';
import { addToTotal } from '#platform/store/totals.ts';
import { reviewLead } from '../newsletter/segments/review-lead.ts';
import { leadEvents, leadRecords, type Lead, type LeadEvent } from './collections.ts';
import { leadIdOf, newScore } from './record-activity.ts';
import { standingSchema } from './standing.ts';
import { listTags } from './tags.ts';

/** Each lead brings hundreds of index entries, and they all count towards the size of a transaction. */
export const MAX_ADDED_AT_ONCE = 25;

export interface KnownPerson {
  email: string;
  details: LeadDetails;
  source?: string;
  /** As `tagName` gives them. Those past `MOST_TAGS` for one person are left out. */
  tags?: string[];
  /** How they stood with another service, such as `Mailchimp`, and since when. */
  consent?: { state: Exclude<Consent, 'none'>; source: string; at: Date | null };
}

interface Added<Person> {
  person: Person;
  outcome: 'added' | 'updated' | 'unchanged';
  /** As it stands afterwards. */
  consent: Consent;
  memberId: string | null;
}

const IMPORT = 'Imported from a file';

function newLead(email: string, origin: Origin, memberId: string | null, at: Date): Lead {
  const nothing = { details: {}, magnetId: null, score: 0, consentRecord: null, tags: [], standing: null };
  return {
    ...nothing,
    email,
    origin,
    memberId,
    consent: 'none',
    latest: IMPORT,
    createdAt: at,
    lastSeenAt: at,
  };
}

function filledIn(lead: Lead, { details, tags = [], consent }: KnownPerson): Lead {
  const isStronger = consent && strongerConsent(lead.consent, consent.state) !== lead.consent;
  return {
    ...lead,
    details: mergeDetails(lead.details, details),
    tags: withTags(lead.tags, tags).slice(0, Math.max(MOST_TAGS, lead.tags.length)),
    ...(isStronger && { consent: consent.state, consentRecord: { source: consent.source, at: consent.at } }),
  };
}

/** What the timeline says was brought over. For a consent, it is the proof. */
function factsOf(before: Lead, { tags, consent, consentRecord }: Lead): LeadEvent['facts'] {
  const since = consentRecord?.at ? `, ${consentRecord.at.toISOString().slice(0, 10)}` : '';
  const stated = `${CONSENT_WORDS[consent].label} (${consentRecord?.source}${since})`;
  return [
    { label: 'Marketing', value: consent === before.consent ? '' : stated },
    { label: 'Tags', value: tags.slice(before.tags.length).join(' · ') },
  ].filter(({ value }) => value);
}

/**
 * Makes leads of people whom staff already know, each named once. A lead that exists only has its gaps filled, its
 * tags added to and its consent made stronger. It is quiet: no email, no sequence and no webhook follows.
 */
export async function addLeads<Person extends KnownPerson>(
  dependencies: Dependencies,
  actor: string,
  people: Person[],
  { dryRun }: { dryRun: boolean },
): Promise<Added<Person>[]> {
  const { db, clock } = dependencies;
  const referenceOf = ({ email }: Person): DocumentReference<Lead> => leadRecords.in(db).doc(leadIdOf(email));
  const addresses = people.map(({ email }) => email);
  const accounts = await members.in(db).where('email', 'in', addresses).get();
  const verified = accounts.docs.filter((member) => member.data().emailVerified);
  const spelt = await listTags(db, dryRun ? [] : people.flatMap(({ tags = [] }) => tags));

  const results = await db.runTransaction(async (transaction) => {
    const stored = await transaction.getAll(...people.map(referenceOf));
    const added = people.map((person, index): Added<Person> => {
      const { email, source = IMPORTED } = person;
      const [known, at] = [stored[index]?.data(), clock.now()];
      const origin = originSchema.parse({ source, medium: IMPORTED });
      const memberId = verified.find((member) => member.data().email === email)?.id ?? null;
      const before = known ?? newLead(email, origin, memberId, at);
      const lead = filledIn(before, { ...person, tags: person.tags?.map(spelt) });
      const facts = factsOf(before, lead);
      const isSame =
        known && facts.length === 0 && Object.keys(lead.details).length === Object.keys(known.details).length;

      if (!dryRun && !isSame) {
        const entry = { kind: 'import' as const, summary: known ? 'Details added from a file' : IMPORT };
        const score = newScore(known, lead.details, { ...entry, email });
        // A silence that began before the import is no news, so it starts no sequence.
        const standing = standingSchema.parse({ ...lead.standing, reviewedAt: at });
        transaction.set(referenceOf(person), {
          ...lead,
          score,
          ...(lead.consent !== before.consent && { standing }),
        });
        const event = { ...entry, message: '', facts, details: {}, origin, at };
        transaction.create(leadEvents.in(db, leadIdOf(email)).doc(), event);
      }
      const outcome = isSame ? 'unchanged' : known ? 'updated' : 'added';
      return { person, outcome, consent: lead.consent, memberId };
    });

    const count = (wanted: string): number => added.filter(({ outcome }) => outcome === wanted).length;
    if (!dryRun && count('unchanged') < people.length) {
      addToTotal(db, transaction, 'leads', count('added'));
      const statedOptedIn = people.filter(({ consent }) => consent?.state === 'subscribed').length;
      const details = { added: count('added'), updated: count('updated'), statedOptedIn };
      audit(dependencies, transaction, {
        actor,
        action: 'leads.imported',
        subject: leadRecords.path,
        details,
      });
    }
    return added;
  });

  for (const { person, consent, memberId } of dryRun ? [] : results) {
    if (!person.consent || !accounts.docs.some((one) => one.data().email === person.email)) continue;
    if (memberId) await mirrorMarketingChoice(db, memberId, consent === 'subscribed');
    await reviewLead(dependencies, person.email);
  }
  return results;
}
