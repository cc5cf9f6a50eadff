export { membershipView, viewMembership } from './membership-view.ts';
