import * as z from 'zod';
import { asTyped, timingView } from '#domain/agenda/meeting-fields.ts';
import { audit } from '#platform/audit.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { idParams, CONTENDED, readEach, recordId, requireFound } from '#platform/store/records.ts';
import { groups, groupSchema } from './collections.ts';
import { removeFromGroup } from './membership.ts';

export const listGroupsForStaff = defineRoute({
  endpoint: 'GET /api/admin/groups',
  summary: 'Every mastermind group, the newest first',
  access: 'admin',
  query: pageQuery,
  reply: pageOf(
    groupSchema
      .omit({ memberIds: true, sequence: true, skippedWeeks: true })
      .extend({ id: z.string(), ...timingView, memberCount: z.int() }),
  ).extend({ timeZone: z.string() }),
  async handle(
    {
      db,
      catalogue: {
        site: { timeZone },
      },
    },
    { query },
  ) {
    const { items, nextCursor } = await readPage(groups.in(db), 'createdAt', query);
    return {
      nextCursor,
      timeZone,
      items: items.map((group) => ({
        ...group,
        ...asTyped(group, timeZone),
        memberCount: group.memberIds.length,
      })),
    };
  },
});

export const listGroupMembers = defineRoute({
  endpoint: 'GET /api/admin/groups/{id}/members',
  summary: 'Who is in a group',
  access: 'admin',
  params: idParams,
  reply: z.object({ members: z.array(z.object({ id: z.string(), name: z.string(), email: z.string() })) }),
  async handle({ db }, { params }) {
    const { memberIds } = requireFound((await groups.in(db).doc(params.id).get()).data(), 'group');
    return {
      members: await readEach(
        db,
        memberIds.map((id) => members.in(db).doc(id)),
      ),
    };
  },
});

export const removeGroupMember = defineRoute({
  endpoint: 'DELETE /api/admin/groups/{id}/members/{memberId}',
  summary: 'Take a member out of a group, and tell them',
  access: 'admin',
  params: z.object({ id: recordId, memberId: recordId }),
  reply: done,
  async handle(dependencies, { caller, params: { id, memberId } }) {
    const { db } = dependencies;
    await db.runTransaction(async (transaction) => {
      const why =
        'Our team has taken you out of this group. Reply to this email if you would like to talk about it.';
      if (!(await removeFromGroup(dependencies, transaction, id, memberId, why))) return;
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'group.member-removed',
        subject: groups.in(db).doc(id).path,
        details: { memberId },
      });
    }, CONTENDED);
    return {};
  },
});
