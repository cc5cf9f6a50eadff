import { randomUUID } from 'node:crypto';
import { quotableResults } from '#domain/coaching/proof/case-study.ts';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { BLANK } from '#domain/members/sharing/journal-parts.ts';
import { addDays } from '#domain/time/calendar.ts';
import { approveBrief } from '#functions/features/coaching/coaching/brief/approve-brief.ts';
import { chooseTheme } from '#functions/features/coaching/coaching/brief/edit-brief.ts';
import { draftBrief } from '#functions/features/coaching/coaching/brief/read-brief.ts';
import { offerCaseStudy } from '#functions/features/coaching/proof/consent.ts';
import { readReport } from '#functions/features/coaching/proof/read-report.ts';
import { saveEntry } from '#functions/features/progress/journal/save-entry.ts';
import { composeFrom, saveDraft } from '#functions/features/progress/posts/drafts.ts';
import { logLink } from '#functions/features/progress/posts/links.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { daysAgo } from './days-ago.ts';

const SAMPLE_LINKS = [
  { ago: 30, path: 'handover', title: 'Sample essay: What a handover costs', approaches: 0 },
  { ago: 16, path: 'fees', title: 'Sample essay: The conversation about fees', approaches: 2 },
  { ago: 10, path: 'podcast', title: 'Sample podcast: Family firms', approaches: 1, asGuest: true },
  { ago: 2, path: 'useful', title: 'Sample essay: Needed, or useful?', approaches: 0 },
];

/** The demo member's draft and links, their approved brief, and the case study that they offer. */
export async function seedProof(dependencies: Dependencies, member: Member): Promise<void> {
  const dateOf = (ago: number): string => addDays(memberDate(member, dependencies.clock.now()), -ago);

  await saveEntry(daysAgo(dependencies, 5), member, dateOf(5), {
    baseRevision: 0,
    parts: {
      ...BLANK,
      mind: 'My deputy took the Sample Works renewal to its highest fee yet without me in the room.',
      integration: 'I learnt that the firm grows faster when I leave than when I help.',
    },
    writer: { id: randomUUID(), sequence: 0 },
  });
  const { story } = await composeFrom(dependencies, member.id, [dateOf(8), dateOf(5)]);
  await saveDraft(daysAgo(dependencies, 1), member.id, randomUUID(), { text: story });
  for (const { ago, path, ...link } of SAMPLE_LINKS)
    await logLink(dependencies, member, {
      asGuest: false,
      ...link,
      url: `https://example.com/${path}`,
      date: dateOf(ago),
    });

  await chooseTheme(dependencies, member.id, { theme: 'deputy', chosen: true });
  const { lines } = await draftBrief(dependencies, member, ['deputy']);
  await approveBrief(
    dependencies,
    member,
    lines.map(({ text }) => text),
  );

  await offerCaseStudy(
    dependencies,
    member,
    {
      client: 'Sample client, managing partner of a consultancy',
      title: 'From needed to useful',
      challenge: 'I was in every meeting, and said yes to work that I did not believe in.',
      solution: 'I handed the reviews to my deputy, raised our fees and began to write.',
      testimonial: 'The dread was larger than the thing.',
      results: quotableResults(await readReport(dependencies, member)).flatMap(({ text, isHealth }) =>
        isHealth ? [] : text,
      ),
      includesHealth: false,
    },
    { isSample: true },
  );
}
