import { randomUUID } from 'node:crypto';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { DAY } from '#domain/time/durations.ts';
import { signAsClient } from '#functions/features/coaching/agreements/as-client.ts';
import { signAsCoach } from '#functions/features/coaching/agreements/as-coach.ts';
import { requireAgreement } from '#functions/features/coaching/agreements/draw-up.ts';
import { openEngagements } from '#functions/features/coaching/engagements/collections.ts';
import { startEngagement } from '#functions/features/coaching/engagements/start.ts';
import { companySeats, readOne } from '#functions/features/members/organisations/collections.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { members } from '#platform/people.ts';
import { daysAgo } from './days-ago.ts';

/** The member signs what their engagement asks for, on the day that it asked. With a coach, so do they. */
export async function seedAgreement(
  dependencies: Dependencies,
  member: Member,
  coach?: { id: string; name: string },
): Promise<void> {
  const { db, clock } = dependencies;
  const steps = (await openEngagements(db, member.id).get()).docs.flatMap((one) => one.data().steps);
  for (const { id, opensAt } of steps.filter(({ kind, state }) => kind === 'agreement' && state === 'open')) {
    const then = daysAgo(dependencies, Math.floor((+clock.now() - +(opensAt ?? clock.now())) / DAY));
    const { fingerprint } = await requireAgreement(then, member, id);
    await signAsClient(then, member, id, { name: member.name, fingerprint });
    if (coach)
      await signAsCoach(
        then,
        coach.id,
        { id: member.id, agreementId: id },
        { name: coach.name, fingerprint },
      );
  }
}

/** Somebody at the demo's company has signed today, so the owner and the sponsor each have a signature to give. */
export async function seedSponsoredAgreement(dependencies: Dependencies, ownerId: string): Promise<void> {
  const { db, clock, catalogue } = dependencies;
  const [template] = catalogue.engagements;
  const seat = (await companySeats.in(db).where('hasProgress', '==', true).get()).docs[0]?.data();
  if (!template || !seat?.memberId) return;
  const member = await readOne(members.in(db).doc(seat.memberId), 'member');
  await startEngagement(dependencies, ownerId, member.id, randomUUID(), {
    template: template.id,
    startsOn: memberDate(member, clock.now()),
    companyId: seat.companyId,
  });
  await seedAgreement(dependencies, member);
}
