import type { Part } from '#domain/site/parts.ts';

interface Facts {
  /** Unless `benefitNames` in `content/plans.yaml` gives another. */
  name: string;
  /** If no plan lists its benefits, the plans have this from that place in the list onwards. */
  from: number;
  part?: Part;
}

/** What a plan can open. Every plan has `practice`, which stands for all that is not listed here. */
export const BENEFITS = {
  practice: { name: 'Daily Practice App', from: 0 },
  coreCourse: { name: 'Core Personal Branding Course', from: 0 },
  groupCoaching: { name: 'Monthly Group Coaching', from: 0, part: 'events' },
  brandTools: { name: 'Brand Assessment Tools', from: 0 },
  community: { name: 'Community Access', from: 0, part: 'community' },
  leadershipCourses: { name: 'Advanced Leadership Courses', from: 1 },
  premiumCourses: { name: 'Premium Course Library', from: 1 },
  executiveMastermind: { name: 'Executive Mastermind Access', from: 1, part: 'mastermind' },
  courseBuilder: { name: 'Elite Course Creation Tools', from: 2, part: 'course-builder' },
  wealthMastermind: { name: 'Exclusive Wealth Builder Mastermind', from: 2, part: 'mastermind' },
  media: { name: 'Media & PR Opportunities', from: 2, part: 'media' },
  brandSession: { name: 'Personal Brand Strategy Session', from: 2 },
} satisfies Record<string, Facts>;

export type Benefit = keyof typeof BENEFITS;

export const BENEFIT_IDS = Object.keys(BENEFITS) as [Benefit, ...Benefit[]];
