import type { ChallengeTag } from '#domain/site/themes.ts';

/** What `content/ai-coach.yaml` says of each challenge. */
export type ChallengeAdvice = Record<ChallengeTag, { advice: string; step: string }>;
