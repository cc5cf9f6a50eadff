import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { emailAddress, requiredLine } from '#domain/text/fields.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { members, staff } from '#platform/people.ts';
import { recordId } from '#platform/store/records.ts';
import { accountAt, userAt } from '../account/account-at.ts';
import { rereadMember, setRole } from '../account/change-access.ts';
import { issueLink } from '../account/email-links.ts';
import { companies, companyParams, readAll, readOne, sponsors } from './collections.ts';
import { sponsorLetter, waitingSponsorLetter } from './letters.ts';

const personSchema = z.object({ name: requiredLine('Name'), email: emailAddress });
type Person = z.output<typeof personSchema>;

/** It is keyed by the member's id once there is one, and by the address until then. */
export function sponsorIdOf(companyId: string, holder: string): string {
  return hashId('sponsor', companyId, holder);
}

function appoint(
  dependencies: Dependencies,
  transaction: Transaction,
  companyId: string,
  member: Member,
): void {
  const { db, clock } = dependencies;
  const { id: memberId, name, email } = member;
  const sponsor = { companyId, memberId, name, email, namedAt: clock.now() };
  transaction.set(sponsors.in(db).doc(sponsorIdOf(companyId, memberId)), sponsor);
  setRole(dependencies, transaction, member, 'sponsor', true);
}

export async function nameSponsor(
  dependencies: Dependencies,
  actor: string,
  companyId: string,
  person: Person,
): Promise<void> {
  const { db, clock } = dependencies;
  const { email } = person;
  const company = await readOne(companies.in(db).doc(companyId), 'company');
  const entry = { actor, action: 'company.sponsor-named', subject: companies.in(db).doc(companyId).path };
  const account = await accountAt(dependencies, person, actor, {
    whenMade(transaction, member) {
      appoint(dependencies, transaction, companyId, member);
      const url = issueLink(dependencies, transaction, { userId: member.id, email, purpose: 'invite' });
      queueLetter(dependencies, transaction, sponsorLetter(dependencies, member, company, url));
      audit(dependencies, transaction, entry);
    },
  });
  if (account?.isNew) return;
  const { uid } = await userAt(dependencies, person);
  if (!account && (await staff.in(db).doc(uid).get()).exists) {
    const message = 'This address belongs to somebody on the staff. Use another';
    throw new ApiError('invalid', message, { email: message });
  }

  await db.runTransaction(async (transaction) => {
    const waiting = sponsors.in(db).doc(sponsorIdOf(companyId, email));
    if ((await transaction.get(sponsors.in(db).doc(sponsorIdOf(companyId, uid)))).exists) return;
    if (account) {
      const member = await rereadMember(dependencies, transaction, account.id);
      transaction.delete(waiting);
      appoint(dependencies, transaction, companyId, member);
      queueLetter(dependencies, transaction, sponsorLetter(dependencies, member, company));
    } else {
      if ((await transaction.get(waiting)).exists) return;
      transaction.create(waiting, { ...person, companyId, memberId: null, namedAt: clock.now() });
      queueLetter(dependencies, transaction, waitingSponsorLetter(dependencies, email, company));
    }
    audit(dependencies, transaction, entry);
  });
}

/** A member who proves an address becomes the sponsor that was named at it. */
export async function claimSponsorships(
  dependencies: Dependencies,
  { id, email, emailVerified }: Member,
): Promise<void> {
  const { db } = dependencies;
  const waiting = sponsors.in(db).where('email', '==', email).where('memberId', '==', null);
  for (const { id: waitingId, companyId } of emailVerified ? await readAll(waiting) : [])
    await db.runTransaction(async (transaction) => {
      const member = await rereadMember(dependencies, transaction, id);
      if (!(await transaction.get(sponsors.in(db).doc(waitingId))).exists) return;
      transaction.delete(sponsors.in(db).doc(waitingId));
      appoint(dependencies, transaction, companyId, member);
    });
}

export const addSponsor = defineRoute({
  endpoint: 'POST /api/admin/companies/{id}/sponsors',
  summary: 'Name somebody who looks after a company’s seats',
  access: 'admin',
  params: companyParams,
  body: personSchema,
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    await nameSponsor(dependencies, caller.id, params.id, body);
    return {};
  },
});

export const removeSponsor = defineRoute({
  endpoint: 'DELETE /api/admin/companies/{id}/sponsors/{sponsorId}',
  summary: 'Stop somebody being a company’s sponsor. They keep their account',
  access: 'admin',
  params: companyParams.extend({ sponsorId: recordId }),
  reply: done,
  handle(dependencies, { caller, params: { id, sponsorId } }) {
    const { db } = dependencies;
    return db.runTransaction(async (transaction) => {
      const sponsor = (await transaction.get(sponsors.in(db).doc(sponsorId))).data();
      if (sponsor?.companyId !== id) return {};
      const { memberId } = sponsor;
      if (memberId) {
        const member = (await transaction.get(members.in(db).doc(memberId))).data();
        const theirs = await readAll(sponsors.in(db).where('memberId', '==', memberId), transaction);
        if (member)
          setRole(dependencies, transaction, { ...member, id: memberId }, 'sponsor', theirs.length > 1);
      }
      transaction.delete(sponsors.in(db).doc(sponsorId));
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'company.sponsor-removed',
        subject: companies.in(db).doc(id).path,
      });
      return {};
    });
  },
});
