import { allOf } from '#domain/text/counts.ts';
import type { Taken } from './queries.ts';

const METABOLISM = {
  fast: 'Your routine suits a fast metabolism: active, rested and regular.',
  balanced: 'Your routine suits a balanced metabolism: sound, with room to sharpen.',
  slow: 'Your routine leans towards a slow metabolism. Small changes will show quickly.',
};

/** A result in words: an opening line, and lists under headings. */
export function describeResult(result: Taken['result']): {
  summary?: string;
  sections: Record<string, string[]>;
} {
  switch (result.kind) {
    case 'kolbe':
      return {
        summary: result.profile,
        sections: { Strengths: result.strengths, Recommendations: result.recommendations },
      };
    case 'disc':
      return {
        summary: result.communicationStyle,
        sections: {
          Strengths: result.strengths,
          Challenges: result.challenges,
          Motivators: result.motivators,
          Stressors: result.stressors,
          Recommendations: result.recommendations,
        },
      };
    case 'clifton':
      return {
        summary: `Your top strengths are ${allOf(result.topStrengths)}.`,
        sections: {
          'Talent themes': result.talentThemes,
          'To develop them': result.developmentSuggestions,
          'Whom to work with': result.partnershipRecommendations,
        },
      };
    case 'circledna': {
      const areas = {
        Nutrition: result.nutritionProfile,
        Fitness: result.fitnessProfile,
        'Rest and focus': result.cognitiveProfile,
      };
      return {
        summary:
          'Each indicator shows how much room your habits leave, so lower is better. None is a chance of illness. Take any worry to your doctor.',
        sections: {
          'Your habits': [
            ...Object.entries(areas).map(
              ([area, { strongHabits, of }]) => `${area}: ${strongHabits} of ${of} are strong.`,
            ),
            METABOLISM[result.nutritionProfile.metabolism],
          ],
          Recommendations: result.personalizedRecommendations,
          Strengths: result.strengths,
          'Most room to improve': result.riskFactors,
        },
      };
    }
    case 'brand':
      return { sections: {} };
  }
}
