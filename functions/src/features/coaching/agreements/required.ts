import type { Transaction } from 'firebase-admin/firestore';
import type { Agreement } from '#domain/coaching/agreements/agreement.ts';
import type { AgreementTemplate } from '#domain/coaching/agreements/template.ts';
import { liveGrants } from '#domain/members/access/grant.ts';
import type { Member } from '#domain/members/account/member.ts';
import { paths } from '#domain/site/paths.ts';
import { purchases } from '#functions/features/members/public.ts';
import type { Prerequisite } from '#platform/before-booking.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { readEach } from '#platform/store/records.ts';
import { agreementsOf } from './collections.ts';

export interface Requirement {
  purchaseId: string;
  template: AgreementTemplate;
  /** The name of what was bought, when, and when it runs out. */
  name: string;
  boughtAt: Date;
  endsAt: Date | null;
  /** The id of the template of the engagement that it starts. */
  engagement: string | null;
  /** Any signing of that agreement since they ordered. */
  signed: Agreement | undefined;
}

/**
 * What the member's purchases ask them to sign. It goes by their grants, which are written with their credits, so it
 * waits for no job, and ends when the purchase is refunded or runs out.
 */
export async function requirementsOf(
  { db, clock, catalogue }: Dependencies,
  member: Member,
  transaction?: Transaction,
): Promise<Requirement[]> {
  const grants = liveGrants(member.grants, clock.now()).filter(({ source }) => source === 'purchase');
  const bought = await readEach(
    db,
    [...new Set(grants.map(({ origin }) => origin))].map((id) => purchases.in(db).doc(id)),
  );
  const asking = bought.flatMap((purchase) => {
    const template = catalogue.agreements.find(({ id }) => id === purchase.terms.gives.agreement);
    return template ? { ...purchase, template } : [];
  });
  if (asking.length === 0) return [];
  const theirs = agreementsOf(db, member.id);
  const all = (await (transaction ? transaction.get(theirs) : theirs.get())).docs.map((one) => one.data());
  return asking.map(({ id, template, terms, createdAt, paidAt }) => ({
    purchaseId: id,
    template,
    name: terms.name,
    boughtAt: paidAt ?? createdAt,
    endsAt: grants.find(({ origin }) => origin === id)?.endsAt ?? null,
    engagement: terms.gives.engagement,
    signed: all.find(({ templateId, signedAt }) => templateId === template.id && signedAt >= createdAt),
  }));
}

export async function signBeforeBooking(
  dependencies: Dependencies,
  member: Member,
): Promise<Prerequisite | undefined> {
  const owed = (await requirementsOf(dependencies, member)).find(({ signed }) => !signed);
  return (
    owed && {
      message: `Please sign “${owed.template.title}” before you book a session.`,
      label: 'Read and sign',
      href: `${paths.engagement}?agreement=${owed.purchaseId}`,
    }
  );
}
