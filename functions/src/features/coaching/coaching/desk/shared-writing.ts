import * as z from 'zod';
import { sightOf } from '#domain/members/account/privacy/sight.ts';
import { PART_NAMES, writtenParts } from '#domain/members/sharing/journal-parts.ts';
import { JOURNAL, type SharedParts } from '#domain/members/sharing/share.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import { openToCoach, shares } from '#functions/features/members/public.ts';
import { journalEntries, practiceDays } from '#functions/features/progress/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { idParams } from '#platform/store/records.ts';
import { requireClient } from '../require-client.ts';

const passage = z.object({ label: z.string(), text: z.string() });

async function readPassages(
  { db }: Dependencies,
  memberId: string,
  { date, item, parts: shared }: { date: string; item: string; parts?: SharedParts },
): Promise<z.output<typeof passage>[]> {
  if (item === JOURNAL) {
    const parts = (await journalEntries.in(db, memberId).doc(date).get()).data()?.parts;
    return parts
      ? writtenParts(parts)
          .filter((part) => shared?.[part])
          .map((part) => ({ label: `Journal: ${PART_NAMES[part]}`, text: parts[part] }))
      : [];
  }
  const activity = (await practiceDays.in(db, memberId).doc(date).get())
    .data()
    ?.activities.find(({ id }) => id === item);
  return activity?.response ? [{ label: `Practice: ${activity.title}`, text: activity.response }] : [];
}

export const listSharedWriting = defineRoute({
  endpoint: 'GET /api/admin/clients/{id}/shared',
  summary: 'The journal entries and practice responses that a client has chosen to share',
  access: 'coach',
  params: idParams,
  query: pageQuery,
  reply: pageOf(z.object({ id: z.string(), date: calendarDate, passages: z.array(passage) })),
  async handle(dependencies, { caller, params, query }) {
    const member = await requireClient(dependencies, caller, params.id);
    if (sightOf('coach', 'writing', member.consents) !== 'shared-entries')
      return { items: [], nextCursor: null };
    const open = shares
      .in(dependencies.db, member.id)
      .where('sharedAt', '>=', member.coachSince ?? new Date(0));
    const { items, nextCursor } = await readPage(open, 'sharedAt', query);
    const read = items
      .flatMap((share) => openToCoach(member, share) ?? [])
      .map(async (share) => ({
        id: share.id,
        date: share.date,
        passages: await readPassages(dependencies, member.id, share),
      }));
    return { nextCursor, items: (await Promise.all(read)).filter(({ passages }) => passages.length > 0) };
  },
});
