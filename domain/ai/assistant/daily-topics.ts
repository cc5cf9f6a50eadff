import { subjectsOf } from '#domain/matching/terms.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { formatDate } from '#domain/time/format.ts';
import { clip, describeOutcome, present } from '../ai-coach/phrases.ts';
import { standingOf } from '../ai-coach/plan-standing.ts';
import { sleepIn } from './health-topics.ts';
import { datesOf, isWithin, TODAY, WEEK, type Period } from './period.ts';
import { bullets, say, WORDINGS, type Asked, type Topic } from './topic.ts';

const PRACTICE = { label: 'Daily practice', href: paths.practice };

function practised({ progress, today }: Asked, period: Period): string {
  const count = progress.practisedOn.filter((date) => isWithin(period, today, date)).length;
  if (period.skipping < 0) return `Your practice ${period.label} is still to come.`;
  if (period.days === 1)
    return `You ${count > 0 ? 'finished' : 'did not finish'} your practice ${period.label}.`;
  return `You finished your practice on ${plural(count, 'day')} ${period.label}.`;
}

function leftToday({ progress: { activities } }: Asked): string {
  const open = activities.filter(({ completed }) => !completed);
  if (open.length === 0) return 'Today’s practice is done.';
  return `Left in today’s practice:\n${bullets(open.map(({ title, minutes }) => `${title} (${minutes} min)`))}`;
}

const practice: Topic = {
  kinds: ['progress'],
  question: 'How have I kept up my practice and streak?',
  alsoAsked: WORDINGS.practice,
  time: 'days',
  answer(asked) {
    const { currentStreak, longestStreak, totalCompleted } = asked.progress.streak;
    const named = asked.periods.filter((period) => period !== TODAY);
    return say(
      [
        ...named.map((period) => practised(asked, period)),
        totalCompleted === 0
          ? 'You have no full day of practice yet, so no streak. Finishing today’s starts one.'
          : `Your streak is ${plural(currentStreak, 'day')}, and your longest is ${longestStreak}.${named.length > 0 ? '' : ` ${practised(asked, WEEK)}`}`,
        leftToday(asked),
      ],
      PRACTICE,
    );
  },
};

const nextStep: Topic = {
  kinds: ['progress', 'health'],
  question: 'What should I do today?',
  alsoAsked: WORDINGS.nextStep,
  time: 'now',
  answer(asked) {
    const { insights, plan, today, progress } = asked;
    const [first] = insights;
    const actions = (plan && standingOf(plan, today))?.actions.items.filter(({ done }) => !done) ?? [];
    return say(
      [
        first && present([`First: ${first.title}.`, first.description, first.actionSteps[0]]).join(' '),
        leftToday(asked),
        actions.length > 0 && `From your plan:\n${bullets(actions.map(({ text }) => text))}`,
        !progress.about && 'Tell me your goals, and I can be more specific.',
      ],
      first?.sources[0],
      PRACTICE,
      !progress.about && { label: 'Set your goals', href: paths.goals },
    );
  },
};

const summary: Topic = {
  kinds: ['progress', 'health'],
  question: 'How have I been doing?',
  alsoAsked: WORDINGS.summary,
  time: 'days',
  answer(asked) {
    const [period = WEEK] = asked.periods;
    const isNow = period.skipping === 0;
    const outcomes = isNow ? asked.progress.outcomes.map(describeOutcome) : [];
    return say(
      [
        bullets(present([practised(asked, period), ...outcomes, sleepIn(asked, period)])),
        isNow && asked.insights[0] && `What matters most now: ${asked.insights[0].title}.`,
      ],
      { label: 'Your performance', href: paths.performance },
    );
  },
};

const courses: Topic = {
  kinds: ['progress'],
  question: 'Where am I in my courses?',
  alsoAsked: WORDINGS.courses,
  time: 'now',
  answer({ progress }) {
    const all = { label: 'Courses', href: paths.courses };
    if (progress.courses.length === 0)
      return say(
        [
          'You have not started a course yet. Ask me about something that you want to learn, and I will find the lesson.',
        ],
        all,
      );
    const lines = progress.courses.map(
      ({ title, completedModules, totalModules, nextLesson }) =>
        `${title}: ${completedModules} of ${totalModules} lessons done.${nextLesson ? ` Next is “${nextLesson.title}”.` : ''}`,
    );
    const open = progress.courses.find(({ nextLesson, locked }) => nextLesson && !locked);
    return say(
      [bullets(lines)],
      open?.nextLesson
        ? { label: open.nextLesson.title, href: paths.lesson(open.id, open.nextLesson.id) }
        : all,
    );
  },
};

const JOURNAL = { label: 'Your journal', href: paths.journal };
const LONGEST_SUBJECT = 6;

/** Such as "my fees", from "Have I written about my fees in my journal lately?" with its date taken out. */
function subjectIn(words: string): string | undefined {
  const named = /\b(?:i|my)\b.*?\b(?:about|mention\w*|regarding) (.*)/.exec(words)?.[1] ?? '';
  const subject = named
    .replace(/\b((in |from )?(my |the )?(journal|entries)|lately|recently)\b.*/, '')
    .trim()
    .split(' ')
    .slice(0, LONGEST_SUBJECT);
  while (subject.length > 0 && subjectsOf(subject.at(-1) ?? '').length === 0) subject.pop();
  return subject.join(' ') || undefined;
}

const journalHow: Topic = {
  question: 'What should I write in my journal?',
  alsoAsked: WORDINGS.journalHow,
  kinds: [],
  answer: () =>
    say(
      [
        'Answer one of today’s prompts in three honest sentences, at the same time each day. They are waiting in your journal.',
      ],
      JOURNAL,
    ),
};

const journal: Topic = {
  kinds: ['writing'],
  question: 'What did I write in my journal?',
  alsoAsked: WORDINGS.journal,
  time: 'days',
  subject: { read: subjectIn, ask: (subject) => `What did I write in my journal about ${subject}?` },
  answer({ subject: about = '', writing, periods: [period], today }) {
    const entries = (writing?.journal ?? []).filter(({ date }) => !period || isWithin(period, today, date));
    if (period && entries.length === 0)
      return say([`Among your latest entries there is none ${period.label}. Your journal has all of them.`], {
        ...JOURNAL,
        href: paths.journalOn(datesOf(period, today).first),
      });
    if (entries.length === 0)
      return say(
        ['You have no journal entries yet. Today’s prompts are waiting, and one sentence is enough.'],
        JOURNAL,
      );
    const subject = subjectsOf(about);
    const holds = (text: string): boolean =>
      subject.length === 0 || subjectsOf(text).some((term) => subject.includes(term));
    const found = entries.filter(({ text }) => holds(text)).slice(0, subject.length > 0 ? 3 : 1);
    if (found.length === 0)
      return say(
        ['I found nothing on that in your latest entries. The journal’s own search covers all of them.'],
        JOURNAL,
      );
    return say(
      found.map(
        ({ date, text }) =>
          `On ${formatDate(date)} you wrote: “${clip(text.split('\n').filter(holds).join(' '), 300)}”`,
      ),
      ...found.map(({ date }) => ({
        label: `Journal, ${formatDate(date, 'short')}`,
        href: paths.journalOn(date),
      })),
    );
  },
};

const aboutMe: Topic = {
  kinds: [],
  question: 'Which plan am I on, and what do you know about me?',
  alsoAsked: WORDINGS.aboutMe,
  answer: ({ planName }) =>
    say(
      [
        `You are on ${planName}. I can read your goals, outcomes, assessments, practice, courses, recovery and latest journal entries.`,
      ],
      { label: 'What the coach knows', href: paths.aiKnowledge },
      { label: 'Your membership', href: paths.subscription },
    ),
};

export const DAILY_TOPICS = [practice, nextStep, summary, courses, journal, journalHow, aboutMe];
