export { membershipView, viewMembership } from './membership-view.ts';
export { mirrorMarketingChoice } from './marketing-choice.ts';
