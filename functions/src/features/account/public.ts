export { membershipView, viewMembership } from './membership-view.ts';
export { mirrorMarketingChoice } from './marketing-choice.ts';
export { accountLetter } from './account-letter.ts';
export { ifNoUser } from './auth-user.ts';
export { changeMembership, rereadMember } from './change-membership.ts';
export { passwordField, setPassword } from './password.ts';
