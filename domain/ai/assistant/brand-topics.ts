import { BRAND_PARTS } from '#domain/progress/assessments/brand/bands.ts';
import { strategyFor } from '#domain/progress/assessments/brand/strategy.ts';
import type { SuiteKind } from '#domain/progress/assessments/kinds.ts';
import type { Result } from '#domain/progress/assessments/results.ts';
import { formatAmount } from '#domain/progress/outcomes/categories.ts';
import { themeOfGoal } from '#domain/sales/onboarding/meanings.ts';
import { paths } from '#domain/site/paths.ts';
import { allOf } from '#domain/text/counts.ts';
import { formatDate } from '#domain/time/format.ts';
import { latestResult } from '../ai-coach/context.ts';
import { clip, present } from '../ai-coach/phrases.ts';
import { bullets, say, WORDINGS, type Topic } from './topic.ts';

const STRATEGY = { label: 'Your brand strategy', href: paths.brandStrategy };

const postIdeas: Topic = {
  kinds: ['progress', 'writing'],
  question: 'What should I post about?',
  alsoAsked: WORDINGS.postIdeas,
  time: 'ahead',
  answer({ progress: { about, positioning, outcomes, exercises }, writing, advice }) {
    const moved = outcomes
      .filter(({ percent, category }) => percent > 0 && category !== 'Health')
      .sort((a, b) => b.percent - a.percent)[0];
    const [entry] = writing?.journal ?? [];
    const ideas = present([
      ...(about?.goals ?? []).slice(0, 2).map((goal) => {
        const theme = themeOfGoal(goal);
        return theme && `${advice.aiCoach.goals[theme].post}. It serves your goal “${goal}”.`;
      }),
      moved &&
        `What you changed to take “${moved.name}” from ${formatAmount(moved.baseline, moved.unit)} to ${formatAmount(moved.current, moved.unit)}. Leave out any figure that is private.`,
      positioning && `One true story that proves your positioning: “${clip(positioning, 160)}”`,
      exercises[0] && `What surprised you in the exercise for “${exercises[0].lessonTitle}”.`,
      entry &&
        `If you are willing to share it, the thought in your journal on ${formatDate(entry.date)}: “${clip(entry.text, 90)}”`,
      about?.industry && `The question that people in ${about.industry} ask you most, answered in full.`,
    ]).slice(0, 4);
    if (ideas.length === 0)
      return say(
        [
          'I have no goals, outcomes or positioning of yours to draw on yet. Until then, find the longest answer in your sent mail, take out the names and put its conclusion first.',
        ],
        { label: 'Set your goals', href: paths.goals },
      );
    return say(
      [
        `From your own records:\n${bullets(ideas)}`,
        about?.targetAudience && `Write for one reader among: ${clip(about.targetAudience, 160)}`,
      ],
      STRATEGY,
    );
  },
};

const positioning: Topic = {
  part: 'brand-score',
  kinds: ['progress'],
  question: 'What is my positioning statement?',
  alsoAsked: WORDINGS.positioning,
  answer: ({ progress: { positioning: statement, about } }) =>
    say(
      [
        statement
          ? `Your positioning statement: “${statement}”`
          : 'You have no positioning statement yet. Say whom you help, and what changes for them.',
        about?.targetAudience && `Your audience: ${clip(about.targetAudience, 300)}`,
      ],
      STRATEGY,
    ),
};

const brand: Topic = {
  part: 'brand-score',
  kinds: ['progress'],
  question: 'What is my brand score?',
  alsoAsked: WORDINGS.brand,
  time: 'now',
  subject: {
    read: (words) => BRAND_PARTS.find((part) => words.split(' ').includes(part)),
    ask: (part) => `What is my brand score for ${part}?`,
  },
  answer(asked) {
    const result = latestResult(asked, 'brand');
    if (!result)
      return say(
        [
          'You have no brand score yet. The assessment asks what you really do, and shows which part to work on first.',
        ],
        { label: 'Take the brand assessment', href: paths.brandAssessment },
      );
    const earlier = asked.progress.assessments.find(({ kind }) => kind === 'brand')?.recent[1];
    const parts = strategyFor(result, asked.advice.brandPlaybook);
    const named = parts.find(({ label }) => label.toLowerCase() === asked.subject);
    const [part, best] = [named ?? parts[0], parts.at(-1)];
    return say(
      [
        `Your brand score is ${result.total} out of 100.${earlier?.result.kind === 'brand' ? ` On ${formatDate(earlier.date)} it was ${earlier.result.total}.` : ''}`,
        named
          ? `${named.label} stands at ${named.value}.`
          : `${best?.label} is strongest, at ${best?.value}, and ${part?.label} is weakest, at ${part?.value}.`,
        part && `To raise ${part.label.toLowerCase()}:\n${bullets(part.steps)}`,
      ],
      { label: 'Your brand score', href: paths.brandScore },
      STRATEGY,
    );
  },
};

function strengthsIn(result: Result): string[] {
  if (result.kind === 'clifton') return result.topStrengths;
  return 'strengths' in result ? result.strengths : [];
}

const results = (question: string, named?: SuiteKind): Topic => ({
  question,
  alsoAsked: WORDINGS[named ?? 'assessments'],
  kinds: named === 'circledna' ? ['health'] : ['progress', 'health'],
  answer({ progress, health }) {
    const suite = [
      ...progress.assessments.filter(({ kind }) => kind !== 'brand'),
      ...(health?.habits ? [health.habits] : []),
    ];
    const wanted = suite.filter(({ kind }) => !named || kind === named);
    const untaken = wanted.filter(({ recent }) => recent.length === 0).map(({ title }) => title);
    const lines = wanted.flatMap(({ title, recent }) =>
      recent
        .slice(0, 1)
        .map(({ result }) =>
          present([
            `Your ${title} result: ${result.headline}.`,
            named && strengthsIn(result).length > 0 && `\n${bullets(strengthsIn(result))}\n`,
            result.recommendations[0],
          ]).join(named ? '' : ' '),
        ),
    );
    return say([...lines, untaken.length > 0 && `You have not taken ${allOf(untaken)} yet.`], {
      label: 'Your assessments',
      href: named ? paths.assessment(named) : paths.assessments,
    });
  },
});

export const BRAND_TOPICS = [
  postIdeas,
  positioning,
  brand,
  results('What do my assessments say?'),
  results('What is my communication style?', 'disc'),
  results('What is my action style?', 'kolbe'),
  results('What are my strengths?', 'clifton'),
  results('How are my health habits?', 'circledna'),
];
