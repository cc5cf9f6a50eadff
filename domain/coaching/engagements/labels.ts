export const STEP_KINDS = {
  form: 'Form',
  action: 'Action',
  lesson: 'Lesson',
  agreement: 'Agreement',
  feedback: '360 feedback',
  closing: 'Closing review',
} as const;
export type StepKind = keyof typeof STEP_KINDS;

export const GOAL_STAGES = { agreed: 'Agreed', 'under-way': 'Under way', reached: 'Reached' } as const;

export const MOST_GOALS = 8;
export const LONGEST_GOAL = 500;
