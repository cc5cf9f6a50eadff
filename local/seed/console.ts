import { randomUUID } from 'node:crypto';
import type { Member } from '#domain/members/account/member.ts';
import type { AnalyticsEvent } from '#domain/sales/analytics/batch.ts';
import { addEvents } from '#domain/sales/analytics/roll-up.ts';
import { localDate } from '#domain/time/calendar.ts';
import { replyToTicket, updateTicket } from '#functions/features/consoles/feedback/answer-feedback.ts';
import { fileFeedback } from '#functions/features/consoles/feedback/send-feedback.ts';
import { analyticsDays } from '#functions/features/sales/analytics/collections.ts';
import { countNewLeads } from '#functions/features/sales/analytics/count-leads.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { daysAgo } from './days-ago.ts';

const DAYS_OF_VISITS = 60;
const PAGES = ['/', '/', '/pricing', '/blog', '/', '/features', '/pricing', '/about'];
const USUAL_VITALS = { LCP: 1400, INP: 90, CLS: 0.02, FCP: 800, TTFB: 300 };

export async function seedFeedback(
  dependencies: Dependencies,
  owner: { id: string; name: string },
  member: Member,
): Promise<void> {
  const answered = await fileFeedback(daysAgo(dependencies, 12), member, {
    id: randomUUID(),
    type: 'bug',
    priority: 'high',
    title: 'Sample: my late practice counted for the next day',
    description: 'I finished just after midnight, and it went on Tuesday instead of Monday.',
  });
  const text =
    'You can choose when your day ends, under Daily practice. Set it to 03:00 and a late session counts for the evening before.';
  await replyToTicket(daysAgo(dependencies, 11), owner, answered, { id: randomUUID(), text });
  await updateTicket(daysAgo(dependencies, 11), owner.id, answered, { status: 'resolved' });
  await fileFeedback(daysAgo(dependencies, 2), member, {
    id: randomUUID(),
    type: 'feature',
    priority: 'medium',
    title: 'Sample: lessons to listen to',
    description: 'I drive for two hours on Thursdays, and would like to hear that week’s lesson on the way.',
  });
}

/** Sample visits, counted by the product's own rule. Storing each raw event first would only slow the start. */
export async function seedAnalytics(dependencies: Dependencies): Promise<void> {
  const { db, catalogue } = dependencies;
  const batch = db.batch();
  for (let ago = 1; ago <= DAYS_OF_VISITS; ago++) {
    const day = daysAgo(dependencies, ago).clock.now();
    const isWeekend = day.getDay() % 6 === 0;
    const visits = Math.round((16 - ago / 8 + (ago % 3)) * (isWeekend ? 0.5 : 1));
    const events = Array.from({ length: visits }, (_, index) => sampleVisit(index + ago)).flat();
    const date = localDate(day, catalogue.site.timeZone);
    batch.set(analyticsDays.in(db).doc(date), { date, counts: addEvents({}, events) });
  }
  await batch.commit();
  await countNewLeads.run(dependencies, {}, 'seed');
}

function sampleVisit(turn: number): AnalyticsEvent[] {
  const page = '/';
  const slowness = turn % 17 === 0 ? 4 : turn % 7 === 0 ? 2.5 : 1;
  const events: AnalyticsEvent[] = [
    { event: 'visit', page },
    ...PAGES.slice(turn % 6, (turn % 6) + 1 + (turn % 3)).map((page) => ({
      event: 'page_view' as const,
      page,
    })),
    ...Object.entries(USUAL_VITALS).map(([label, usual]) => ({
      event: 'web_vital' as const,
      page,
      label,
      value: usual * slowness,
    })),
  ];
  if (turn % 3 === 0) events.push({ event: 'user_login', page, label: 'dashboard_access' });
  if (turn % 2 === 0)
    events.push({ event: 'feature_used', page, label: turn % 8 ? 'sample-practice' : 'sample-assessment' });
  return events;
}
