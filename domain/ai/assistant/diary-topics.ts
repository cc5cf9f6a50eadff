import type { Appointment } from '#domain/calendar/agenda/appointment.ts';
import { describeSession } from '#domain/calendar/booking/when.ts';
import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import type { Link } from './conversation.ts';
import { bullets, say, WORDINGS, type Question, type Topic } from './topic.ts';

export interface Diary {
  /** Those still to come, soonest first. */
  appointments: Appointment[];
  timeZone: string;
}

const LISTED = 3;
export const COACH = { label: 'Your coach', href: paths.sessions };
const EVENTS = { label: 'Events', href: paths.events };
const GROUPS = { label: 'Mastermind groups', href: paths.mastermind };

function ofDiary(
  asking: Pick<Question, 'question' | 'alsoAsked' | 'part'>,
  kind?: { name: string; types: Appointment['type'][]; link: Link },
): Topic<Diary> {
  return {
    ...asking,
    time: 'ahead',
    kinds: ['progress'],
    answer({ appointments, timeZone }) {
      const wanted = appointments.filter(({ type }) => !kind || kind.types.includes(type));
      const shown = (wanted.length > 0 ? wanted : appointments).slice(0, LISTED);
      return say(
        [
          wanted.length === 0 && `You have ${kind ? `no ${kind.name}` : 'nothing'} booked.`,
          shown.length > 0 &&
            spell`Next in your diary:\n${bullets(shown.map((entry) => `${entry.title}: ${describeSession(entry, timeZone)}`))}`,
        ],
        ...(kind ? [kind.link] : [COACH, EVENTS]),
      );
    },
  };
}

export const DIARY_TOPICS = [
  ofDiary({ question: 'What do I have coming up?', alsoAsked: WORDINGS.diary }),
  ofDiary(
    { question: 'When is my next one-to-one?', alsoAsked: WORDINGS.nextSession },
    { name: 'one-to-one session', types: ['session'], link: COACH },
  ),
  ofDiary(
    {
      question: 'When is my next mastermind meeting?',
      alsoAsked: WORDINGS.nextMastermind,
      part: 'mastermind',
    },
    { name: 'mastermind meeting', types: ['mastermind'], link: GROUPS },
  ),
  ofDiary(
    { question: 'When is my next event?', alsoAsked: WORDINGS.nextEvent, part: 'events' },
    { name: 'event', types: ['workshop', 'consultation', 'coaching'], link: EVENTS },
  ),
];
