import type { Appointment } from '#domain/calendar/agenda/appointment.ts';
import { describeSession } from '#domain/calendar/booking/when.ts';
import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import type { Link } from './conversation.ts';
import { bullets, cues, say, type Topic } from './topic.ts';

const LISTED = 3;
const COACH = { label: 'Your coach', href: paths.sessions };
const EVENTS = { label: 'Events', href: paths.events };
const GROUPS = { label: 'Mastermind groups', href: paths.mastermind };

/** The first whose cue is in the question is the kind that was asked about. */
const KINDS: { cue: RegExp; name: string; types: Appointment['type'][]; link: Link }[] = [
  { cue: /\bmastermind/, name: 'mastermind meeting', types: ['mastermind'], link: GROUPS },
  { cue: /\bgroup (coaching|session|call)/, name: 'group coaching', types: ['coaching'], link: EVENTS },
  { cue: /\bworkshop/, name: 'workshop', types: ['workshop'], link: EVENTS },
  { cue: /\bevent/, name: 'event', types: ['workshop', 'consultation', 'coaching'], link: EVENTS },
  { cue: /\b(session|one to one|coach)/, name: 'one-to-one session', types: ['session'], link: COACH },
];

export const diary: Topic = {
  // No consent covers the diary, so it is kept from a model in the same way as other chats.
  kinds: ['assistantChats'],
  isOfficial: true,
  fits: cues(
    /\b(next|upcoming|(when|whens|what time|what day)( is| are)? (my|the)) ((coaching|group|private|strategy) )?(sessions?|one to ones?|events?|masterminds?|workshops?|meetings?|calls?|appointments?|coaching)\b(?<!\b(prepare|ready|ask|say|bring)\b.*)/,
    /\b(sessions?|one to ones?|events?|workshops?|meetings?|anything)\b.* (booked|coming up|scheduled|registered for)( \w+ week| today| tomorrow)?$/,
    /\b((whats|what is) (coming up$|(in|on) my (diary|calendar))|when (do|will|am) i (next )?(see|meet|speak)\w* (to |with )?my coach)/,
  ),
  answer({ words, diary: { appointments, timeZone } }) {
    const kind = KINDS.find(({ cue }) => cue.test(words));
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

export const reachCoach: Topic = {
  kinds: ['profile'],
  fits: cues(
    /\b(next|book|upcoming|my) (\w+ )?(sessions?|one to one|events?|mastermind|workshop)\b/,
    /\b(talk|speak|write|message) (to |with )?(a|my) (real |human )?(coach|person|human)\b/,
  ),
  answer: () =>
    say(
      [
        'I cannot book or write for you. Your sessions and your messages with your coach are on one page, and events are on another.',
      ],
      COACH,
      EVENTS,
    ),
};
