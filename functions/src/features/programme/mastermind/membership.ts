import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { GROUP_KINDS } from '#domain/programme/mastermind/kinds.ts';
import { paths } from '#domain/site/paths.ts';
import { HOUR } from '#domain/time/durations.ts';
import { invite, withdraw } from '#functions/features/calendar/public.ts';
import { noteActivity, requireApproval } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked, requireBenefit } from '#platform/http/guards.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { members } from '#platform/people.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { idParams, CONTENDED, readEach, requireFound } from '#platform/store/records.ts';
import { groups, meetingOf, type Group } from './collections.ts';

export function storeGroup(
  { db }: Dependencies,
  transaction: Transaction,
  id: string,
  before: Group,
  changes: Partial<Group>,
): Group {
  const group = { ...before, ...changes, sequence: before.sequence + 1 };
  transaction.set(groups.in(db).doc(id), group);
  return group;
}

/** The group, for one of its members whose plan still includes it. */
export async function requireOwnGroup(
  dependencies: Dependencies,
  member: Member,
  id: string,
): Promise<Group> {
  const group = requireFound((await groups.in(dependencies.db).doc(id).get()).data(), 'group');
  requireBenefit(dependencies, member, GROUP_KINDS[group.kind].needs);
  if (!group.memberIds.includes(member.id)) throw new ApiError('forbidden', 'You are not in this group.');
  return group;
}

export function joinGroup(dependencies: Dependencies, member: Member, id: string): Promise<void> {
  const { db } = dependencies;
  return db.runTransaction(async (transaction) => {
    const before = requireFound((await transaction.get(groups.in(db).doc(id))).data(), 'group');
    requireBenefit(dependencies, member, GROUP_KINDS[before.kind].needs);
    if (before.memberIds.includes(member.id)) return;
    if (before.removedIds.includes(member.id))
      throw new ApiError(
        'forbidden',
        'Our team has taken you out of this group, so you cannot join it again.',
      );
    requireApproval(member);
    if (before.closed) throw new ApiError('conflict', 'This group has closed.');
    if (before.memberIds.length >= before.capacity) throw new ApiError('conflict', 'This group is full.');

    const group = storeGroup(dependencies, transaction, id, before, {
      memberIds: [...before.memberIds, member.id],
    });
    invite(dependencies, transaction, [member.id], meetingOf(id, group), {
      subject: `Welcome to ${group.name}`,
      text: 'The group meets each week. Say hello in its chat before your first meeting.',
      isOwnDoing: true,
    });
    noteActivity(dependencies, transaction, member.id, {
      key: `group-${id}`,
      title: `Joined ${group.name}`,
      href: paths.mastermind,
    });
  }, CONTENDED);
}

/** Says whether they were in it. */
export async function removeFromGroup(
  dependencies: Dependencies,
  transaction: Transaction,
  id: string,
  memberId: string,
  why: string,
  { forGood, isOwnDoing }: { forGood?: boolean; isOwnDoing?: boolean } = {},
): Promise<boolean> {
  const before = requireFound((await transaction.get(groups.in(dependencies.db).doc(id))).data(), 'group');
  if (!before.memberIds.includes(memberId)) return false;
  const group = storeGroup(dependencies, transaction, id, before, {
    memberIds: before.memberIds.filter((other) => other !== memberId),
    removedIds: forGood ? [...before.removedIds, memberId] : before.removedIds,
  });
  withdraw(dependencies, transaction, [memberId], meetingOf(id, group), {
    subject: `You have left ${group.name}`,
    text: why,
    isOwnDoing,
  });
  return true;
}

async function release(dependencies: Dependencies, id: string, group: Group, member: Member): Promise<void> {
  if (!isLocked(dependencies, member, GROUP_KINDS[group.kind].needs)) return;
  const why = `Your ${member.suspended ? 'account is suspended' : 'plan no longer includes this group'}, so your place has been freed.`;
  await dependencies.db.runTransaction(
    (transaction) => removeFromGroup(dependencies, transaction, id, member.id, why),
    CONTENDED,
  );
}

export async function releasePlacesOf(dependencies: Dependencies, member: Member): Promise<void> {
  const { docs } = await groups.in(dependencies.db).where('memberIds', 'array-contains', member.id).get();
  for (const group of docs) await release(dependencies, group.id, group.data(), member);
}

/** Access can end by the clock alone, with no event. The chat shuts at that moment; this frees the place. */
export const releaseLapsedPlaces = defineJob({
  name: 'release-lapsed-places',
  every: 6 * HOUR,
  payload: z.object({}),
  async run(dependencies) {
    const { db } = dependencies;
    for (const group of (await groups.in(db).where('closed', '==', false).get()).docs) {
      const present = await readEach(
        db,
        group.data().memberIds.map((id) => members.in(db).doc(id)),
      );
      for (const member of present) await release(dependencies, group.id, group.data(), member);
    }
  },
});

export const joinGroupRoute = defineRoute({
  endpoint: 'PUT /api/groups/{id}/membership',
  summary: 'Join a mastermind group',
  access: 'member',
  needs: 'executiveMastermind',
  limit: FORM_LIMIT,
  params: idParams,
  reply: done,
  async handle(dependencies, { caller, params }) {
    await joinGroup(dependencies, caller, params.id);
    return {};
  },
});

export const leaveGroup = defineRoute({
  endpoint: 'DELETE /api/groups/{id}/membership',
  summary: 'Leave a mastermind group',
  access: 'member',
  params: idParams,
  reply: done,
  async handle(dependencies, { caller, params }) {
    const why = 'You can join again while there is room.';
    await dependencies.db.runTransaction(
      (transaction) =>
        removeFromGroup(dependencies, transaction, params.id, caller.id, why, { isOwnDoing: true }),
      CONTENDED,
    );
    return {};
  },
});
