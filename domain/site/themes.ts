/** What a goal can be about. Practice activities, the AI coach's playbooks and onboarding's answers all name these. */
export const GOAL_TAGS = [
  'income',
  'speaking',
  'authority',
  'clients',
  'business',
  'career',
  'book',
  'podcast',
] as const;
export type GoalTag = (typeof GOAL_TAGS)[number];

export const CHALLENGE_TAGS = [
  'start',
  'time',
  'value',
  'judgement',
  'consistency',
  'engagement',
  'strategy',
  'imposter',
] as const;
export type ChallengeTag = (typeof CHALLENGE_TAGS)[number];
