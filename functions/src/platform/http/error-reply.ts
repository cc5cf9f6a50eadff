import { GrpcStatus } from 'firebase-admin/firestore';
import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import * as z from 'zod';
import {
  ApiError,
  ERROR_STATUS,
  RECORDS_UNREACHABLE,
  type ErrorCode,
  type FieldErrors,
} from '#domain/errors.ts';
import type { Dependencies } from '../dependencies.ts';
import { reportServerError } from '../error-reports.ts';

export const errorReplySchema = z
  .object({
    error: z.object({
      code: z.enum(Object.keys(ERROR_STATUS) as ErrorCode[]),
      message: z.string(),
      fields: z.record(z.string(), z.string()).optional(),
      stored: z.record(z.string(), z.unknown()).optional(),
    }),
  })
  .meta({ id: 'Error' });

export function invalidInput(issues: z.core.$ZodIssue[]): ApiError {
  const fields: FieldErrors = {};
  for (const { path, message } of issues) fields[path.join('.') || 'body'] ??= message;
  return new ApiError('invalid', Object.values(fields).join('. '), fields);
}

/** The one place where anything thrown becomes what the caller is told. */
export async function errorBody(
  dependencies: Dependencies,
  error: Error,
  context: Context,
): Promise<z.output<typeof errorReplySchema>> {
  const { code, message, fields, stored } = await explain(dependencies, error, context);
  return { error: { code, message, fields, stored } };
}

export async function errorReply(
  dependencies: Dependencies,
  error: Error,
  context: Context,
): Promise<Response> {
  const body = await errorBody(dependencies, error, context);
  return context.json(body, ERROR_STATUS[body.error.code]);
}

const OUTAGES = [GrpcStatus.UNAVAILABLE, GrpcStatus.DEADLINE_EXCEEDED, GrpcStatus.ABORTED];

/** A write may have gone through all the same, but a retry never acts twice. */
export function notAnswering(): ApiError {
  return new ApiError('unavailable', RECORDS_UNREACHABLE);
}

async function explain(dependencies: Dependencies, error: Error, { req }: Context): Promise<ApiError> {
  if (error instanceof ApiError) return error;
  if (error instanceof HTTPException && error.status < 500) {
    return new ApiError(
      'invalid',
      'Send the body as valid JSON, with the header Content-Type: application/json.',
    );
  }
  const id = await reportServerError(dependencies, `${req.method} ${req.path}`, error);
  if (OUTAGES.includes((error as { code?: unknown }).code as GrpcStatus)) return notAnswering();
  return new ApiError('internal', `Something went wrong on our side. Please try again. (Error ID ${id})`);
}
