import * as z from 'zod';
import { LIMITS } from '#domain/limits.ts';
import { cleanAddress } from './address.ts';
import { formatCount } from './counts.ts';

/** Worded only when needed: the first use of `Intl` costs a cold function 20 ms. */
export function tooLong(label: string, max: number): { error: () => string } {
  return { error: () => `${label} can be at most ${formatCount(max)} characters` };
}

/** One line of text. Line breaks and control characters become spaces, so it is safe in a mail header. */
export function line(label: string, max: number = LIMITS.name): z.ZodString {
  return z
    .string(`${label} is required`)
    .overwrite((text) => text.replace(/[\s\p{Cc}]+/gu, ' ').normalize('NFC'))
    .trim()
    .max(max, tooLong(label, max));
}

export function requiredLine(label: string, max?: number): z.ZodString {
  return line(label, max).min(1, `${label} is required`);
}

export function paragraphs(label: string, max: number = LIMITS.message): z.ZodString {
  return z.string(`${label} must be text`).trim().max(max, tooLong(label, max));
}

const BAD_EMAIL = 'Please enter a valid email address';

const EMAIL = /^[^\s\p{Cc}@,;:<>()[\]"\\]+@(?:[\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]{2,}$/u;

export const emailAddress = z
  .string(BAD_EMAIL)
  .overwrite(cleanAddress)
  .max(LIMITS.email, tooLong('Email', LIMITS.email))
  // Not `.regex`: an OpenAPI pattern has no flags, and many of its readers know no Unicode classes.
  .refine((text) => EMAIL.test(text), BAD_EMAIL)
  .meta({ format: 'idn-email' });

export const slug = z
  .string()
  .max(80)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'must be lower-case letters, digits and hyphens, like "my-first-idea"');

/** What a link carried. It is not the visitor's doing, so an odd one is cut short and not refused. */
export const linkTag = z.string().overwrite((text) => text.slice(0, 40).toLowerCase());
