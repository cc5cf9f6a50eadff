import {
  APICallError,
  JSONParseError,
  NoObjectGeneratedError,
  NoOutputGeneratedError,
  RetryError,
  TypeValidationError,
  type FinishReason,
} from 'ai';
import { ModelFailure, type Problem } from './model.ts';

const BAD_ENDINGS: Partial<Record<FinishReason, Problem>> = {
  length: 'out-of-tokens',
  'content-filter': 'filtered',
  error: 'wrong-shape',
};

export function requireGoodEnding(reason: FinishReason): void {
  const problem = BAD_ENDINGS[reason];
  if (problem) throw new ModelFailure(problem);
}

export function problemOf(error: unknown): Problem {
  if (error instanceof ModelFailure) return error.problem;
  if (RetryError.isInstance(error)) return problemOf(error.lastError);
  if (NoObjectGeneratedError.isInstance(error))
    return BAD_ENDINGS[error.finishReason ?? 'error'] ?? 'wrong-shape';
  if ([NoOutputGeneratedError, JSONParseError, TypeValidationError].some((kind) => kind.isInstance(error)))
    return 'wrong-shape';
  if (!APICallError.isInstance(error))
    return /Timeout|Abort/.test(String((error as Error | undefined)?.name)) ? 'too-slow' : 'unavailable';
  if (error.statusCode === 401 || error.statusCode === 403) return 'key-refused';
  // It was accepted, and then cut off or garbled.
  if (error.statusCode === 200) return problemOf(error.cause);
  return error.isRetryable ? 'unavailable' : 'request-refused';
}
