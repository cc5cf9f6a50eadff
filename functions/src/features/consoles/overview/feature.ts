import type { Feature } from '#platform/feature.ts';
import { exempt } from '#platform/personal-data/declare.ts';
import { countEarlierJobs } from './count-earlier.ts';
import { countStay, personalStay, stays } from './count-stay.ts';
import { countTakings, countTakingsOf, takings } from './count-takings.ts';
import { recordTotalsJob, totalsHistory } from './history.ts';
import { monthlyCounts } from './monthly-counts.ts';
import { readNotifications } from './read-notifications.ts';
import { readOverview } from './read-overview.ts';
import { readTrends } from './read-trends.ts';

export const overview = {
  routes: [readOverview, readTrends, readNotifications],
  jobs: [recordTotalsJob, ...countEarlierJobs],
  collections: [totalsHistory, monthlyCounts, stays, takings],
  personalData: [
    exempt(totalsHistory, 'It holds counts.'),
    exempt(monthlyCounts, 'It holds counts and sums.'),
    exempt(takings, 'It holds sums, which stay for the books, and names nobody.'),
    personalStay,
  ],
  onMember: { enrolled: countStay, emailVerified: countTakingsOf },
  async onBooks(dependencies, { memberId, paymentIds }) {
    await countTakings(dependencies, paymentIds);
    if (memberId) await countStay(dependencies, { id: memberId });
  },
} satisfies Feature;
