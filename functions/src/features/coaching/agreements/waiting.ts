import type { Member } from '#domain/members/account/member.ts';
import type { StaffMember } from '#domain/members/staff/staff-member.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { members } from '#platform/people.ts';
import { readEach } from '#platform/store/records.ts';
import { agreements, agreementsOf } from './collections.ts';

/** The coach's clients who have signed what the coach has not, each with those agreements' titles. */
export async function waitingForCoach(
  { db }: Dependencies,
  { id, role }: StaffMember,
  most: number,
): Promise<{ member: Member; titles: string[] }[]> {
  const coachId = role === 'super_admin' ? null : id;
  const theirs = agreements.in(db).where('coachId', '==', coachId).where('awaitsCoach', '==', true);
  const waiting = (await theirs.limit(most).get()).docs.map((one) => one.data());
  const clients = await readEach(
    db,
    [...new Set(waiting.map(({ memberId }) => memberId))].map((memberId) => members.in(db).doc(memberId)),
  );
  return clients
    .filter((member) => member.coachId === coachId)
    .map((member) => ({
      member,
      titles: waiting.filter(({ memberId }) => memberId === member.id).map(({ title }) => title),
    }));
}

export async function passToNewCoach({ db }: Dependencies, { id }: Member): Promise<void> {
  await db.runTransaction(async (transaction) => {
    const member = (await transaction.get(members.in(db).doc(id))).data();
    const { docs } = await transaction.get(agreementsOf(db, id).where('awaitsCoach', '==', true));
    for (const { ref } of member ? docs : []) transaction.update(ref, { coachId: member?.coachId });
  });
}
