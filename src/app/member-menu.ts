import { BookOpen, ChartNoAxesColumn, NotebookPen, Sun, UserRound } from 'lucide-react';
import { isOffered } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { narrow } from './navigation/places.ts';

export const MEMBER_MENU = narrow(
  {
    places: [
      { label: 'Today', Icon: Sun, links: [['Today', paths.dashboard]], also: [paths.practice] },
      {
        label: 'Reflect',
        Icon: NotebookPen,
        links: [
          ['Journal', paths.journal],
          ['Weekly review', paths.review],
          ['About you', paths.goals],
          ['Assessments', paths.assessments],
          ['Public voice', paths.voice],
        ],
      },
      {
        label: 'Progress',
        Icon: ChartNoAxesColumn,
        links: [
          ['Overview', paths.progress],
          ['Goals and outcomes', paths.outcomes],
          ['Performance', paths.performance],
          ['Proof', paths.proof],
          ['Brand score', paths.brandScore],
          ['90-day plan', paths.aiPlan],
          ['Devices', paths.devices],
        ],
        also: [paths.kokoro, paths.brandStrategy, paths.brandAssessment],
      },
      {
        label: 'Learn',
        Icon: BookOpen,
        links: [
          ['Courses', paths.courses],
          ['Events', paths.events],
          ['Community', paths.community],
          ['Mastermind', paths.mastermind],
          ['Course builder', paths.courseBuilder],
          ['Media & PR', paths.media],
        ],
        also: [paths.community],
      },
      {
        label: 'Coach',
        Icon: UserRound,
        links: [
          ['Your coach', paths.sessions],
          ['Engagement', paths.engagement],
          ['AI coach', paths.aiCoach],
          ['90-day plan', paths.aiPlan],
          ['Community', paths.community],
        ],
        also: [paths.aiCoach],
      },
    ],
    account: [
      ['Settings', paths.settings],
      ['Reminder and rest days', paths.rhythm],
      ['Connect a watch', paths.devices],
      ['Subscription', paths.subscription],
      ['Feedback', paths.feedback],
      ['Help', paths.help],
    ],
  },
  isOffered,
);
