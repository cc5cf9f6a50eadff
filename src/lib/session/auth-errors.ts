import { FirebaseError } from 'firebase/app';
import { ApiError } from '#domain/errors.ts';
import { OFFLINE } from '../api/send.ts';

const WRONG_DETAILS = 'That email and password do not match. Check both and try again.';
const SESSION_ENDED = 'Your session has ended. Please sign in again.';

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
    default:
      throw error;
  }
}
