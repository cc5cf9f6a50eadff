import { featuredPlan } from '#domain/members/billing/plans.ts';
import { offers } from '#domain/site/offered.ts';
import { grantPlan } from '#functions/features/consoles/users/grant-plan.ts';
import { enter } from '#functions/features/members/account/enter.ts';
import { appointStaff } from '#functions/features/members/staff/appoint-staff.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { requireMember, type Identity } from '#platform/http/guards.ts';
import { staff } from '#platform/people.ts';
import type { PolarStandIn } from '../polar/stand-in.ts';
import { addOlderCustomer } from '../stripe/older-customer.ts';
import type { StripeStandIn } from '../stripe/stand-in.ts';
import { seedAgreement, seedSponsoredAgreement } from './agreements.ts';
import { seedAiPlan } from './ai-plan.ts';
import { seedBusiness } from './business.ts';
import { seedCoaching } from './coaching.ts';
import { seedCompany } from './company.ts';
import { seedAnalytics, seedFeedback } from './console.ts';
import { seedCourses } from './courses.ts';
import { daysAgo } from './days-ago.ts';
import { DEMO, DEMO_PASSWORD } from './demo-accounts.ts';
import { seedEmail } from './email.ts';
import { seedEngagement } from './engagement.ts';
import { seedLeads } from './leads.ts';
import { seedOpportunities } from './opportunities.ts';
import { seedPaidSession } from './paid-session.ts';
import { seedCodeAndPause, seedPartner } from './partners.ts';
import { seedGoals, seedPractice } from './practice.ts';
import { seedProgramme } from './programme.ts';
import { seedProof } from './proof.ts';
import { seedPurchases } from './purchases.ts';
import { seedRecovery } from './recovery.ts';
import { seedReflection } from './reflection.ts';
import { seedSessionPage } from './session-page.ts';
import { seedSubscription } from './subscription.ts';
import { seedThreeSixty } from './three-sixty.ts';

const HISTORY_DAYS = 45;

/** Seeds the demo, unless the database already has staff. Says whether it did. */
export async function seedOnce(
  dependencies: Dependencies,
  stripe?: StripeStandIn,
  polar?: PolarStandIn,
): Promise<boolean> {
  if (!(await staff.in(dependencies.db).limit(1).get()).empty) return false;
  console.log('Seeding the demo');
  const atTheStart = daysAgo(dependencies, HISTORY_DAYS - 1);

  const { id: plan, price } = featuredPlan(dependencies.catalogue.pricing);

  const owner = await signUp(dependencies, DEMO.owner);
  await appointStaff(atTheStart, 'system', { ...owner, role: 'super_admin' });
  await appointStaff(atTheStart, owner.id, { ...(await signUp(dependencies, DEMO.admin)), role: 'admin' });
  await appointStaff(atTheStart, owner.id, { ...(await signUp(dependencies, DEMO.editor)), role: 'editor' });
  const coach = await signUp(dependencies, DEMO.coach);
  await appointStaff(atTheStart, owner.id, { ...coach, role: 'coach' });

  if (stripe) await seedBusiness(dependencies, stripe);
  await enter(dependencies, await signUp(dependencies, DEMO.trial), { plan });

  const member = await signUp(dependencies, DEMO.member);
  await enter(atTheStart, member, { plan });
  if (stripe && price !== 0)
    await seedSubscription(dependencies, stripe, await requireMember(dependencies, member));
  else await grantPlan(atTheStart, owner.id, member.id, plan);
  await seedGoals(atTheStart, member);
  await seedPractice(dependencies, await requireMember(dependencies, member), HISTORY_DAYS);
  if (offers('recovery')) await seedRecovery(dependencies, await requireMember(dependencies, member), polar);
  await seedCourses(dependencies, await requireMember(dependencies, member));
  await seedReflection(dependencies, await requireMember(dependencies, member), HISTORY_DAYS);
  await seedAiPlan(dependencies, await requireMember(dependencies, member));

  await seedProgramme(dependencies, owner, await requireMember(dependencies, member));
  await seedCoaching(dependencies, { owner, coach }, await requireMember(dependencies, member));
  if (stripe) await seedPaidSession(dependencies, stripe, await requireMember(dependencies, member));
  await seedEngagement(dependencies, coach.id, await requireMember(dependencies, member));
  await seedThreeSixty(dependencies, await requireMember(dependencies, member));
  await seedSessionPage(dependencies, coach.id, member.id);
  await seedAgreement(dependencies, await requireMember(dependencies, member), coach);
  await seedProof(dependencies, await requireMember(dependencies, member));

  if (offers('media')) await seedOpportunities(dependencies, owner.id);
  const sponsor = await signUp(dependencies, DEMO.sponsor);
  if (stripe) await seedCompany(dependencies, stripe, owner.id, sponsor);
  await seedSponsoredAgreement(dependencies, owner.id);
  if (stripe) await seedPurchases(dependencies, stripe, owner.id);
  // For Move In to find.
  for (const name of ['one', 'two']) if (stripe) addOlderCustomer(stripe, `retainer-${name}@example.com`);
  await seedEmail(dependencies, owner.id);
  await seedLeads(dependencies);
  if (offers('affiliates'))
    await seedPartner(dependencies, owner.id, await signUp(dependencies, DEMO.partner));
  await seedCodeAndPause(dependencies, owner.id);
  await seedFeedback(dependencies, owner, await requireMember(dependencies, member));
  await seedAnalytics(dependencies);
  // The history is not written in date order, and would otherwise leave the member looking quiet to their coach.
  await enter(dependencies, member, {});
  return true;
}

async function signUp(
  { auth }: Dependencies,
  { email, name }: { email: string; name: string },
): Promise<Identity & { name: string }> {
  const { uid } = await auth.createUser({
    email,
    displayName: name,
    password: DEMO_PASSWORD,
    emailVerified: true,
  });
  return { id: uid, email, emailVerified: true, name, signedInAt: new Date() };
}
