import type { Interval } from '#domain/members/billing/intervals.ts';
import { featuredPlan, listedPrice, paidPlans, type Plan } from '#domain/members/billing/plans.ts';
import { DAY } from '#domain/time/durations.ts';
import { recordTotals } from '#functions/features/consoles/overview/history.ts';
import { addMember, newMemberSchema } from '#functions/features/consoles/users/add-member.ts';
import { enter } from '#functions/features/members/account/enter.ts';
import { startCheckout } from '#functions/features/members/billing/checkout.ts';
import { reviewTallies } from '#functions/features/members/billing/review-tallies.ts';
import { syncMember } from '#functions/features/members/billing/sync.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { requireMember, type Identity } from '#platform/http/guards.ts';
import { cancel, payCheckout, startPeriod } from '../stripe/billing.ts';
import type { StripeStandIn } from '../stripe/stand-in.ts';
import { find } from '../stripe/state.ts';
import { daysAgo } from './days-ago.ts';

interface Sample {
  /** Days ago, as `cancelled` is. Somebody with an `interval` pays as their trial ends. */
  joined: number;
  /** Its place among the plans that have a price. With fewer of those, the last. */
  plan: number;
  interval?: Interval;
  cancelled?: number;
  source?: string;
}

const SAMPLES: Record<string, Sample> = {
  Producer: { joined: 178, plan: 1, interval: 'month', source: 'linkedin' },
  Economist: { joined: 174, plan: 0, interval: 'month', cancelled: 80 },
  Designer: { joined: 141, plan: 0, interval: 'month', source: 'podcast' },
  Recruiter: { joined: 137, plan: 1, interval: 'month', cancelled: 72, source: 'linkedin' },
  Chemist: { joined: 108, plan: 1, interval: 'month', source: 'google.com' },
  Publisher: { joined: 66, plan: 2, interval: 'month', source: 'podcast' },
  Engineer: { joined: 58, plan: 1, interval: 'year', source: 'linkedin' },
  Surveyor: { joined: 51, plan: 0 },
  Consultant: { joined: 48, plan: 0, interval: 'month', cancelled: 9 },
  Architect: { joined: 27, plan: 1, interval: 'month', source: 'google.com' },
  Solicitor: { joined: 20, plan: 1 },
  Investor: { joined: 13, plan: 2, interval: 'year', source: 'linkedin' },
};

/** A few sample members, day by day, so that the console has subscriptions and trends to show. */
export async function seedBusiness(dependencies: Dependencies, stripe: StripeStandIn): Promise<void> {
  const { auth, catalogue } = dependencies;
  const events = Object.entries(SAMPLES).flatMap(([job, sample]) => {
    const [name, email] = [`Sample ${job}`, `sample-${job.toLowerCase()}@example.com`];
    const plan = paidPlans(catalogue.pricing)
      .slice(0, sample.plan + 1)
      .at(-1);
    const identity = {
      id: hashId(email),
      name,
      email,
      emailVerified: true,
      signedInAt: new Date(),
    };
    const join = async (then: Dependencies): Promise<unknown> => {
      await auth.createUser({ uid: identity.id, email, displayName: name, emailVerified: true });
      return enter(then, identity, { plan: plan?.id, source: sample.source });
    };
    return [
      { day: sample.joined, happen: join },
      {
        day: sample.joined - catalogue.pricing.trialDays,
        happen: (then: Dependencies) => endTrial(then, stripe, identity, plan, sample),
      },
      ...(sample.cancelled && plan
        ? [{ day: sample.cancelled, happen: (then: Dependencies) => leave(then, stripe, identity) }]
        : []),
    ];
  });
  for (const { day, happen } of events.sort((a, b) => b.day - a.day)) {
    await happen(daysAgo(dependencies, day));
    await recordTotals(daysAgo(dependencies, day));
  }
  const guest = {
    name: 'Sample Guest',
    email: 'sample-guest@example.com',
    plan: featuredPlan(catalogue.pricing).id,
    access: 'grant',
  };
  await addMember(daysAgo(dependencies, 1), 'system', newMemberSchema.parse(guest));
  // All of it has been copied already, and delivering the events would hold up the demo's first emails.
  stripe.state.events.length = 0;
}

async function endTrial(
  then: Dependencies,
  stripe: StripeStandIn,
  identity: Identity,
  plan: Plan | undefined,
  { interval, cancelled }: Sample,
): Promise<unknown> {
  if (!plan || !interval) return reviewTallies(then);
  const price = { plan: plan.id, currency: then.catalogue.pricing.currency, ...listedPrice(plan, interval) };
  const { url } = await startCheckout(then, await requireMember(then, identity), price);
  const paidAt = Math.floor(then.clock.now().getTime() / 1000);
  payCheckout(stripe, find(stripe.state.sessions, url.split('/').at(-1)), 'good', paidAt);
  if (cancelled) renewUntil(stripe, stripe.now() - (cancelled * DAY) / 1000);
  return syncMember(then, identity.id);
}

/** The stand-in renews up to the real today, which would bill the newest subscriber for months after they left. */
function renewUntil(stripe: StripeStandIn, leavesAt: number): void {
  const subscription = find(stripe.state.subscriptions, stripe.state.subscriptions.at(-1)?.id);
  while (subscription.current_period_end <= leavesAt)
    startPeriod(stripe, subscription, subscription.current_period_end);
  subscription.current_period_end = Math.max(subscription.current_period_end, stripe.now() + DAY / 1000);
}

async function leave(then: Dependencies, stripe: StripeStandIn, { id }: Identity): Promise<unknown> {
  cancel(stripe, find(stripe.state.subscriptions, (await syncMember(then, id))?.subscription?.id));
  return syncMember(then, id);
}
