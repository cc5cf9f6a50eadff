import type { Feature } from '#platform/feature.ts';
import { listClientReports, suggestReportRoute } from './suggest.ts';

/** The coach's part. The report itself is kept on the member's seat, and goes with it. */
export const sponsorReport = { routes: [listClientReports, suggestReportRoute] } satisfies Feature;
