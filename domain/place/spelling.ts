import { SPELLING } from '#business';
import { inAmerican } from './american.ts';

/** Tags wording that is written in British English. What is put into it, such as a member's words, is left alone. */
export function spell(parts: TemplateStringsArray, ...values: unknown[]): string {
  return String.raw({ raw: SPELLING === 'American' ? parts.map(inAmerican) : parts }, ...values);
}
