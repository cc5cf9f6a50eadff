import type { Definitions } from './definitions.ts';
import type { Answers } from './kinds.ts';
import type { ResultOf } from './results.ts';

const LABELS = {
  cardiovascular: 'Heart habits',
  diabetes: 'Blood sugar habits',
  obesity: 'Weight habits',
  mentalHealth: 'Wellbeing habits',
};
const ADVICE_SHOWN = 4;

export function scoreHabits(
  { questions }: Definitions['circledna'],
  answers: Answers,
): ResultOf<'circledna'> {
  const answered = (level: string): typeof questions => questions.filter(({ id }) => answers[id] === level);
  const strong = answered('strong').length;
  const healthRisks = {
    cardiovascular: Math.max(10, 100 - 8 * strong),
    diabetes: Math.max(15, 100 - 7 * strong),
    obesity: Math.max(20, 100 - 6 * strong),
    mentalHealth: Math.max(10, 100 - 9 * strong),
  };
  const scores = Object.entries(healthRisks).map(([key, value]) => ({
    label: LABELS[key as keyof typeof LABELS],
    value,
  }));
  const profile = (area: string): { strongHabits: number; of: number } => ({
    strongHabits: answered('strong').filter((question) => question.area === area).length,
    of: questions.filter((question) => question.area === area).length,
  });
  const metabolism = strong >= 8 ? 'fast' : answered('middling').length >= 6 ? 'balanced' : 'slow';
  const advice = [...answered('weak'), ...answered('middling')]
    .slice(0, ADVICE_SHOWN)
    .map((question) => question.advice);
  return {
    kind: 'circledna',
    headline: `${strong} of ${questions.length} habits are strong`,
    scores,
    outOf: 100,
    healthRisks,
    nutritionProfile: { ...profile('nutrition'), metabolism },
    fitnessProfile: profile('fitness'),
    cognitiveProfile: profile('cognitive'),
    personalizedRecommendations: advice,
    recommendations: advice,
    riskFactors: scores.filter(({ value }) => value > 50).map(({ label }) => label),
    strengths: scores.filter(({ value }) => value <= 30).map(({ label }) => label),
  };
}
