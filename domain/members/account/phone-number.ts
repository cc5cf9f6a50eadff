import { CALLING_CODE } from '#business';

/** A phone number in international form, however it was spaced. One with no country's code is in the business's own. */
export function internationalNumber(written: string, home = CALLING_CODE): string | undefined {
  const bare = written
    .replace(/(?<=\d)\s*\(0\)/, '')
    .replace(/[\s().\p{Pd}\p{Cf}]/gu, '')
    .replace(/^00/, '+');
  const local = home === '1' ? /^1?(?=[2-9]\d{9}$)/ : new RegExp(`^(\\+${home})?0`);
  const number = home ? bare.replace(local, `+${home}`) : bare;
  return /^\+[1-9]\d{7,14}$/.test(number) ? number : undefined;
}
