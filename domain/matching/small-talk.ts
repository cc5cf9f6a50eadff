import { plainWords } from '#domain/text/words.ts';

const HELLO = /^(hi|hello|hey|good (morning|afternoon|evening))( there)?$/;
const THANKS = /^((ok(ay)?|great|perfect|lovely|thanks|thank you|cheers|bye|goodbye|very much|a lot) ?)+$/;
const ASKS = /^(how|what|which|where|when|why|who|can|could|should|is|are|do|does|help|tell|show|give)s?\b/;

export const isHello = (message: string): boolean => HELLO.test(plainWords(message));

/** It needs no answer from a person. */
export const isThanks = (message: string): boolean => THANKS.test(plainWords(message));

/** Whether it tells something of their life, and asks nothing. */
export function tellsOfThemselves(message: string): boolean {
  const words = plainWords(message);
  return !message.includes('?') && !ASKS.test(words) && /\b(i|im|ive|me|my)\b/.test(words);
}
