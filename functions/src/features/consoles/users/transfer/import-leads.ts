import * as z from 'zod';
import { joinMailings } from '#domain/consoles/users/transfer/mailing.ts';
import { MAX_CELL, type RowResult } from '#domain/consoles/users/transfer/plan-import.ts';
import { CONSENT_WORDS, CONSENTS, type Consent } from '#domain/sales/leads/consent.ts';
import { MOST_TAGS, tagName } from '#domain/sales/leads/tags.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import { LIMITS } from '#domain/limits.ts';
import { nameDetails } from '#domain/sales/leads/lead-fields.ts';
import { emailAddress, line } from '#domain/text/fields.ts';
import { addLeads, MAX_ADDED_AT_ONCE, type KnownPerson } from '#functions/features/sales/public.ts';
import { defineRoute } from '#platform/http/route.ts';
import { batchOf, importReport, refusal, requireRow, rowSchema } from './rows.ts';

const leadRow = z
  .object({
    name: line('Full name'),
    firstName: line('First name'),
    lastName: line('Last name'),
    phone: line('Phone', LIMITS.phone),
    company: line('Company'),
    role: line('Role'),
    industry: line('Industry'),
    source: line('Source'),
  })
  .partial()
  .extend({ email: emailAddress })
  .transform(({ email, name = '', source, ...details }) => ({
    email,
    source,
    details: { ...(!details.firstName && nameDetails(name)), ...details },
  }));

const listedRow = rowSchema.extend({
  tags: z
    .array(z.string().max(MAX_CELL))
    .max(2 * MOST_TAGS)
    .default([]),
  consent: z.object({ state: z.enum(CONSENTS), on: calendarDate.nullable() }).optional(),
});
type ListedRow = z.output<typeof listedRow>;

const listBody = batchOf('leads', listedRow).extend({
  optedIn: z
    .boolean()
    .default(false)
    .describe('The caller states that those marked as subscribed agreed to marketing.'),
  from: line('Where the list came from', 60).default(''),
});

type Person = KnownPerson & { row: number; notes: string[] };

/** A mistake elsewhere in a row must not lose somebody's wish to hear no more. */
function readDetails({ values, consent }: ListedRow, notes: string[]): z.output<typeof leadRow> {
  try {
    return requireRow(leadRow, values);
  } catch (error) {
    if (!consent || ['none', 'subscribed'].includes(consent.state)) throw error;
    notes.push('Only their address was kept');
    return requireRow(leadRow, { email: values.email });
  }
}

function readPerson(written: ListedRow, { optedIn, from }: z.output<typeof listBody>, now: Date): Person {
  const notes: string[] = [];
  const tags = written.tags.flatMap((tag) => tagName.safeParse(tag).data ?? []);
  if (tags.length < written.tags.length) notes.push('A tag was too long, and was left out');
  if (tags.length > MOST_TAGS) notes.push(`Only ${MOST_TAGS} of their tags were kept`);
  const { state = 'none', on } = written.consent ?? {};
  // Noon falls on the same day in nearly every time zone.
  const at = on && on <= now.toISOString() ? new Date(`${on}T12:00Z`) : null;
  const isCarried = state !== 'none' && (state !== 'subscribed' || optedIn);
  const consent = isCarried ? { state, at, source: from || 'An imported list' } : undefined;
  return { ...readDetails(written, notes), row: written.row, tags, consent, notes };
}

function noteOn({ notes, consent: brought }: Person, consent: Consent): string {
  const isStopped = consent !== 'none' && consent !== 'subscribed';
  const { label } = CONSENT_WORDS[consent];
  const standing = brought?.state === consent ? label : `Stays ${label.toLowerCase()}`;
  return [...(isStopped ? [standing] : []), ...notes].join('. ');
}

export const importLeads = defineRoute({
  endpoint: 'POST /api/admin/imports/leads',
  summary:
    'Add a batch of leads with their tags and consent, or only say what that would do. Nobody is emailed.',
  access: 'admin',
  body: listBody,
  reply: importReport,
  async handle(dependencies, { caller, body }) {
    const results: RowResult[] = [];
    const people = new Map<string, Person>();
    for (const written of body.rows) {
      try {
        const person = readPerson(written, body, dependencies.clock.now());
        const { row, email } = person;
        const first = people.get(email);
        if (first)
          results.push({ row, email, outcome: 'duplicate', note: `The same address as row ${first.row}` });
        people.set(email, first ? joinMailings(first, person) : person);
      } catch (error) {
        results.push(refusal(written, error));
      }
    }
    const waiting = [...people.values()];
    while (waiting.length > 0) {
      const added = await addLeads(dependencies, caller.id, waiting.splice(0, MAX_ADDED_AT_ONCE), body);
      for (const { person, outcome, consent } of added)
        results.push({
          row: person.row,
          email: person.email,
          outcome,
          consent,
          note: noteOn(person, consent),
        });
    }
    return { results: results.sort((a, b) => a.row - b.row) };
  },
});
