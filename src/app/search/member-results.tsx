import type { ReactNode } from 'react';
import { NAMES } from '#business';
import { spell } from '#domain/place/spelling.ts';
import { offers } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { useRead } from '#lib/api/use-read.ts';
import { MEMBER_MENU } from '../member-menu.ts';
import { findScreens, Found, keyWords, usePaused, type Destination } from './found.tsx';
import type { ResultsProps } from './search.tsx';

const RECOVERY: Destination[] = [
  ['Today’s check-in', paths.step('check-in'), 'mood energy stress checkin'],
  ['Sleep and recovery trends', paths.trends, 'hrv chart graph nights'],
];

const DESTINATIONS: Destination[] = [
  ['Today', paths.dashboard, 'home dashboard'],
  ['Daily practice', paths.practice, 'activities streak history calendar achievements'],
  ['Reminder and rest days', paths.rhythm, 'rhythm schedule time'],
  ['Inbox', paths.inbox, 'notifications replies mentions push'],
  ['Journal', paths.journal, spell`diary write past entries`],
  ['Goals and outcomes', paths.outcomes, 'targets log figure results roi'],
  ['About you', paths.goals, 'goals onboarding questions answers'],
  [NAMES.kokoro, paths.kokoro, `balance ${NAMES.heart} ${NAMES.mind} ${NAMES.spirit}`],
  ['Proof', paths.proof, 'progress report pdf download case study'],
  ['Devices', paths.devices, 'polar sleep watch tracker wearable connect sync'],
  ['Recommendations', paths.recommendations, 'advice'],
  ...(offers('recovery') ? RECOVERY : []),
  ['Brand assessment', paths.brandAssessment],
  ['Brand strategy', paths.brandStrategy, 'positioning improve score'],
  ['Assessments', paths.assessments, 'tests action style communication disc strengths health habits'],
  ['Public voice', paths.voice, 'draft posts published linkedin'],
  ['Courses', paths.courses, 'lessons library'],
  ['Events', paths.events, 'workshops group coaching register replays'],
  ['Calendar feed', `${paths.events}?tab=feed`, 'subscribe ical google outlook'],
  ['Community', paths.community, 'forum posts members'],
  ['Mastermind', paths.mastermind, 'groups chat'],
  ['Media kit', `${paths.media}?tab=kit`, 'press bio'],
  ['Book a session', paths.sessions, 'call appointment meeting move reschedule cancel one-to-one'],
  ['Message your coach', paths.coachTab('messages'), 'send messages chat write contact talk'],
  ['Session brief', paths.coachTab('brief')],
  ['AI coach', paths.aiCoach, 'insights'],
  ['What the AI coach knows', paths.aiKnowledge, 'clear chat history memory'],
  ['Settings', paths.settings, 'profile name photo phone time zone bio'],
  [
    'Password and security',
    paths.settingsAt('Security'),
    'change email address two-factor 2fa google sign out everywhere',
  ],
  ['Notifications', paths.settingsAt('Notifications'), 'email push marketing unsubscribe'],
  ['Privacy choices', paths.settingsAt('Privacy'), 'consent sharing health data'],
  ['Export or delete your data', paths.settingsAt('Your Data'), 'download my account close erase'],
  [
    'Subscription',
    paths.subscription,
    'billing change plan upgrade cancel membership card invoices receipts payment refund',
  ],
  ['Feedback', paths.feedback, 'report bug problem idea support'],
  ['System health', paths.health, 'status'],
];

export default function MemberResults({ typed }: ResultsProps): ReactNode {
  const search = usePaused(keyWords(typed));
  const isCurrent = search === keyWords(typed);
  const found = useRead('POST /api/search', {
    body: { search },
    enabled: search !== '',
    gcTime: 0,
    retry: false,
  });
  const { lessons, goals, writing } = (isCurrent && found.data) || {};
  return (
    <Found
      typed={typed}
      groups={{
        Screens: findScreens(MEMBER_MENU, DESTINATIONS, typed),
        'Your goals': goals,
        Lessons: lessons,
        'Your writing': writing,
      }}
      isLooking={typed !== '' && (!isCurrent || found.isFetching)}
      error={found.error}
    />
  );
}
