import { termReader } from '#domain/sales/sales-chat/terms.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { formatDate } from '#domain/time/format.ts';
import { clip, describeOutcome, present } from '../ai-coach/phrases.ts';
import { standingOf } from '../ai-coach/plan-standing.ts';
import { sleepIn } from './health-topics.ts';
import { datesOf, isWithin, TODAY, WEEK, type Period } from './period.ts';
import { bullets, cues, say, type Asked, type Topic } from './topic.ts';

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

export const practice: Topic = {
  kinds: ['progress'],
  fits: cues(
    /\b(streak|in a row|consecutive|days (running|straight)|practi[cs]ed|how consistent)\b/,
    /\b((my|daily|todays|of|did i) (practi[cs]e|activities)|todays exercises?)\b/,
    /\bbeen practising\b/,
  ),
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

export const nextStep: Topic = {
  isCurrent: true,
  kinds: ['progress', 'health'],
  fits: cues(
    /\bwhat (should|shall|do|can|must) i (need to |have to )?(do|be doing|tackle|work on|focus on|prioriti[sz]e|improve)( (first|next|now|today|right now|this \w+|tomorrow))*$/,
    /\b(my|top|main|biggest|todays) (\w+ )?priorit(y|ies)\b/,
    /\b(whats|what is) (next|left|on)( for| to do)?( me| today)*$/,
    /\b(next (step|move)|to ?do list|most important thing|my day|(any|my) (insights|recommendations|advice for me|suggestions)$|im stuck|(do|on|for|agenda) today)\b/,
  ),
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

export const summary: Topic = {
  kinds: ['progress', 'health'],
  fits: cues(
    /\b(how (am|have) i (been )?(doing|done|getting on|progressing)|how did i do|(?<!(plan|organise) )my (week|progress)|(this|the) week (go|gone|going|been))\b/,
    /\b(summary|summari[sz]e|recap|overview|sum up|making progress)\b/,
  ),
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

export const courses: Topic = {
  isCurrent: true,
  kinds: ['progress'],
  fits: ({ words }) =>
    /\b(courses?|lessons?|modules?|(learn|study) next|my (learning|studies)|leave off|left off)\b/.test(
      words,
    ) &&
    !/\b(course|lesson|module)s? (on|about|covers?|for|that)\b|\b(into|create|build|sell|of) (a |my own )?course\b/.test(
      words,
    ),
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

const termsOf = termReader([]);

export const journal: Topic = {
  kinds: ['writing'],
  fits: cues(
    /\b(journal\w*|(last|latest|recent) entr(y|ies)|(did|have) i (write|written|note|noted)|i wrote|been writing)\b/,
  ),
  answer({ words, writing, periods: [period], today }) {
    const entries = (writing?.journal ?? []).filter(({ date }) => !period || isWithin(period, today, date));
    const all = { label: 'Your journal', href: paths.journal };
    if (/\b(how (do|should|to)|what (should|can))\b/.test(words))
      return say(
        [
          'Answer one of today’s prompts in three honest sentences, at the same time each day. They are waiting in your journal.',
        ],
        all,
      );
    if (period && entries.length === 0)
      return say([`Among your latest entries there is none ${period.label}. Your journal has all of them.`], {
        ...all,
        href: paths.journalOn(datesOf(period, today).first),
      });
    if (entries.length === 0)
      return say(
        ['You have no journal entries yet. Today’s prompts are waiting, and one sentence is enough.'],
        all,
      );
    const subject = termsOf(
      /\b(?:about|mention\w*|regarding) (.*)/
        .exec(words)?.[1]
        ?.replace(/\b(journal|lately|recently)\b/g, '') ?? '',
    );
    const holds = (text: string): boolean =>
      subject.length === 0 || termsOf(text).some((term) => subject.includes(term));
    const found = entries.filter(({ text }) => holds(text)).slice(0, subject.length > 0 ? 3 : 1);
    if (found.length === 0)
      return say(
        ['I found nothing on that in your latest entries. The journal’s own search covers all of them.'],
        all,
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

export const aboutMe: Topic = {
  kinds: ['profile'],
  fits: cues(/\b(know about me|(what|which) (plan|path|membership) (am i|do i)|my membership)\b/),
  answer: ({ planName }) =>
    say(
      [
        `You are on ${planName}. I can read your goals, outcomes, assessments, practice, courses, recovery and latest journal entries.`,
      ],
      { label: 'What the coach knows', href: paths.aiKnowledge },
      { label: 'Your membership', href: paths.subscription },
    ),
};
