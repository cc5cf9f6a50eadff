export { carryOn, checkCredentials } from './auth-actions.ts';
export { SignInForm } from './sign-in-form.tsx';
export { StatusBadge } from './status-badge.tsx';
export { LapsedNotice } from './lapsed-notice.tsx';
