import * as z from 'zod';
import { line, paragraphs, requiredLine } from '#domain/text/fields.ts';

const isWebAddress = (text: string): boolean => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);

export const BAD_LINK =
  'Give a full address, like https://example.com, or a page of this site, like /pricing';

export function isLink(link: string): boolean {
  return /^\/(?![/\\])/.test(link) || isWebAddress(link);
}

/** What staff write: a broadcast, or one email of a sequence. */
export const emailSchema = z.object({
  subject: requiredLine('Subject'),
  message: paragraphs('Message', 50_000).min(1, 'Message is required'),
  format: z.enum(['text', 'markdown']).default('text'),
  /** Stands for `{firstName}` where there is none. */
  nameFallback: line('The word in place of a name', 40).default('there'),
  buttonLabel: line('Button text', 60).default(''),
  buttonLink: line('Button link', 2000)
    .refine((link) => link === '' || isLink(link), BAD_LINK)
    .default(''),
});

export type Email = z.output<typeof emailSchema>;

/** A stranger can type anything into a form beside somebody's address, so only what reads as a name is used. */
export function greetingName(given: string | undefined, fallback: string): string {
  const isName = given && /^\p{L}[\p{L}\p{M}'’ .\u200c-]{0,39}$/u.test(given) && !/\.\p{L}{2}/u.test(given);
  return isName ? given : fallback;
}
