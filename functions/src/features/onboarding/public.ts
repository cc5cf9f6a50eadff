export { onboardingStatus, readOnboardingStatus } from './member-answers.ts';
