import { FirebaseError } from 'firebase/app';
import { ApiError, SESSION_ENDED } from '#domain/errors.ts';
import { OFFLINE } from '../api/send.ts';

export const POPUP_BLOCKED =
  'Your browser blocked Google’s window. Allow pop-ups for this site and try again.';
export const GOOGLE_CLOSED = 'Google’s window was closed before you had finished.';
export const WRONG_DETAILS = 'That email and password do not match. Check both and try again.';

function about(field: string, message: string): ApiError {
  return new ApiError('invalid', message, { [field]: message });
}

/** Rethrows a Firebase Auth error in plain words. Use it as `.catch(inPlainWords)`. */
export function inPlainWords(error: unknown): never {
  if (!(error instanceof FirebaseError)) throw error;
  switch (error.code) {
    case 'auth/invalid-credential':
    case 'auth/wrong-password':
    case 'auth/user-not-found':
      throw new ApiError('invalid', WRONG_DETAILS);
    case 'auth/invalid-email':
      throw about('email', 'Please enter a valid email address');
    case 'auth/email-already-in-use':
      throw about('email', 'There is already an account with this email. Sign in instead.');
    case 'auth/weak-password':
    case 'auth/password-does-not-meet-requirements':
      throw about('password', 'Please choose a longer password');
    case 'auth/user-disabled':
      throw new ApiError('forbidden', 'This account is suspended. Please contact us.');
    case 'auth/too-many-requests':
      throw new ApiError('rate_limited', 'Too many attempts. Wait a few minutes and try again.');
    case 'auth/network-request-failed':
      throw new ApiError('unavailable', OFFLINE);
    case 'auth/user-token-expired':
    case 'auth/invalid-user-token':
      throw new ApiError('unauthenticated', SESSION_ENDED);
    case 'auth/requires-recent-login':
      throw new ApiError('sign_in_again', 'Please sign out, sign in again and retry.');
    case 'auth/popup-blocked':
      throw new ApiError('forbidden', POPUP_BLOCKED);
    case 'auth/popup-closed-by-user':
    case 'auth/cancelled-popup-request':
    case 'auth/user-cancelled':
      throw new ApiError('forbidden', GOOGLE_CLOSED);
    case 'auth/account-exists-with-different-credential':
      throw new ApiError(
        'conflict',
        'This email already has an account. Sign in with its password, then link Google in Settings.',
      );
    case 'auth/credential-already-in-use':
      throw new ApiError('conflict', 'That Google account is already linked to another member.');
    case 'auth/user-mismatch':
      throw new ApiError('forbidden', 'That is not the Google account that you sign in with.');
    case 'auth/operation-not-allowed':
    case 'auth/unauthorized-domain':
      throw new ApiError('unavailable', 'This way of signing in is not turned on for this site.');
    case 'auth/invalid-phone-number':
      throw about('phone', 'That number cannot be texted. Check it and try again.');
    case 'auth/invalid-verification-code':
      throw about('code', 'That code is not right. Check it and try again.');
    case 'auth/code-expired':
    case 'auth/invalid-multi-factor-session':
    case 'auth/totp-challenge-timeout':
      throw about('code', 'That took too long. Close this and start again.');
    case 'auth/unverified-email':
      throw new ApiError('forbidden', 'Confirm your email address first.');
    default:
      throw error;
  }
}
