import { describeSession } from '#domain/calendar/booking/when.ts';
import type { DayAction } from '#domain/coaching/coaching/action.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { formatDate } from '#domain/time/format.ts';
import { clip } from '../ai-coach/phrases.ts';
import { COACH } from './diary-topics.ts';
import { bullets, say, WORDINGS, type Topic } from './topic.ts';

export interface Sessions {
  /** The latest first. */
  sessions: {
    title: string;
    topic: string;
    start: Date;
    end: Date;
    isOver: boolean;
  }[];
  /** How many their plan has in a month. */
  allowance: number;
  usedThisMonth: number;
  credits: number;
  timeZone: string;
}

const LISTED = 3;

export const coachActions: Topic<{ actions: DayAction[]; today: string }> = {
  question: 'What did my coach ask me to do?',
  alsoAsked: WORDINGS.coachActions,
  time: 'ahead',
  // The member's own actions come out of other chats, which may have drawn on anything.
  kinds: ['progress', 'assistantChats', 'health'],
  answer({ actions, today }) {
    const open = (own: boolean): string =>
      bullets(
        actions
          .filter(({ doneOn, isOwn = false }) => !doneOn && isOwn === own)
          .map(({ text, dueOn }) => `${text} (${dueOn < today ? 'was due' : 'due'} ${formatDate(dueOn)})`),
      );
    return say(
      [
        open(false) ? `Still to do:\n${open(false)}` : 'You have no open actions from your coach.',
        open(true) && `You set yourself:\n${open(true)}`,
      ],
      COACH,
    );
  },
};

export const reachCoach: Topic<unknown> = {
  question: 'How do I book, move a session or write to my coach?',
  alsoAsked: WORDINGS.reachCoach,
  time: 'ahead',
  kinds: [],
  answer: () =>
    say(
      ['Your coach’s page has your sessions, where you can book, move or cancel one, and your messages.'],
      COACH,
      {
        label: 'Write to your coach',
        href: paths.coachTab('messages'),
      },
    ),
};

export const SESSION_TOPICS: Topic<Sessions>[] = [
  {
    time: 'ahead',
    kinds: ['progress'],
    question: 'Which sessions have I had with my coach?',
    alsoAsked: WORDINGS.pastSessions,
    answer({ sessions, timeZone }) {
      const past = sessions.filter(({ isOver }) => isOver);
      const lines = past
        .slice(0, LISTED)
        .map(
          ({ title, topic, ...when }) =>
            `${title}: ${describeSession(when, timeZone)}${topic && `. Your topic: “${clip(topic, 160)}”`}`,
        );
      if (past.length === 0) return say(['You have not had a one-to-one session yet.'], COACH);
      return say(
        [
          `${past.length > LISTED ? 'Your latest sessions' : `You have had ${plural(past.length, 'session')}`}:\n${bullets(lines)}`,
        ],
        COACH,
      );
    },
  },
  {
    time: 'ahead',
    kinds: ['progress'],
    question: 'How many sessions do I have left this month?',
    alsoAsked: WORDINGS.allowance,
    answer: ({ allowance, usedThisMonth, credits }) =>
      say(
        [
          allowance === 0
            ? 'Your plan has no private sessions.'
            : `Your plan has ${plural(allowance, 'private session')} a month, and you have ${Math.max(0, allowance - usedThisMonth)} left to book this month.`,
          credits > 0 && `You have ${plural(credits, 'session credit')} to book with.`,
        ],
        COACH,
      ),
  },
];
