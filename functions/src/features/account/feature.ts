import type { Feature } from '#platform/feature.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { confirmEmail, requestEmailChange, resendVerification } from './email-address.ts';
import { emailLinks } from './email-links.ts';
import { enterRoute } from './enter.ts';
import { changePassword, requestPasswordReset, resetLetterJob, resetPassword } from './password.ts';
import { signOutEverywhere } from './sessions.ts';
import { trialLetterJob } from './trial-letters.ts';

export const account = {
  routes: [
    enterRoute,
    resendVerification,
    requestEmailChange,
    confirmEmail,
    changePassword,
    requestPasswordReset,
    resetPassword,
    signOutEverywhere,
  ],
  jobs: [trialLetterJob, resetLetterJob],
  collections: [emailLinks],
  personalData: [
    personal(emailLinks, {
      find: (db, { id }) => emailLinks.in(db).where('userId', '==', id),
      show: ({ email, purpose, expireAt }) => ({ email, purpose, expireAt }),
    }),
  ],
} satisfies Feature;
