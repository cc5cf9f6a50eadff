import { expect, onTestFinished, test } from 'vitest';
import { collections, jobKinds } from '#functions/app.ts';
import { startPolarStandIn } from '#local/polar/stand-in.ts';
import { jobs } from '#platform/jobs/job.ts';
import { readTotals } from '#platform/store/totals.ts';
import { newBillingWorld } from '../../support/billing-world.ts';
import { busyMonth } from '../../support/busy-month.ts';
import { startCrm } from '../../support/crm.ts';
import { jobDriver } from '../../support/killer.ts';
import { newGitHub } from '../../support/publishing.ts';
import { newClock } from '../../support/world.ts';

/** How many of these there are depends on how often something was tried, or on chance. */
const UNCOUNTED = ['jobs', 'totals', 'mailingTallies'];

async function liveThroughAMonth(options) {
  const clock = newClock();
  const [polar, crm, github] = await Promise.all([
    startPolarStandIn({ port: 0, clock }),
    startCrm(),
    newGitHub(),
  ]);
  onTestFinished(() => polar.close());
  const world = await newBillingWorld({ clock, polar, github, settings: crm.settings });
  const driver = jobDriver(world, options);
  await busyMonth({ ...world, polar }, driver.runDue);

  const documents = {};
  for (const { name } of collections.filter((collection) => !UNCOUNTED.includes(collection.name)))
    documents[name] = (await world.db.collectionGroup(name).count().get()).data().count;
  const total = await readTotals(world.db);
  return {
    kinds: driver.kinds,
    outcome: {
      documents,
      totals: [total('members'), total('leads')],
      commits: github.history.log().length,
      emails: driver.subjects(),
      webhooks: new Set(crm.deliveries.map(({ headers }) => headers['webhook-id'])).size,
      charges: world.stripe.state.invoices
        .map((invoice) => [invoice.total, invoice.payment?.amount_refunded])
        .sort(),
      unfinished: (await world.stored(jobs))
        .filter(({ lastError }) => lastError)
        .map(({ lastError }) => lastError),
    },
  };
}

test(
  'a month in which every job is killed twice ends as one in which none is',
  { timeout: 600_000 },
  async () => {
    const [unbroken, killed] = await Promise.all([
      liveThroughAMonth({ kill: false }),
      liveThroughAMonth({ kill: true }),
    ]);
    expect(unbroken.outcome.unfinished).toEqual([]);
    expect(unbroken.outcome.charges).toContainEqual([59_700, 59_700]);
    expect(unbroken.outcome.emails.filter((subject) => subject === 'News')).toHaveLength(2);
    expect(killed.outcome).toEqual(unbroken.outcome);
    expect(jobKinds.map(({ name }) => name).filter((name) => !killed.kinds.has(name))).toEqual([]);
  },
);
