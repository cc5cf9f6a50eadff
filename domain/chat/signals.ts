import { seniorRole, SIGNAL_POINTS } from '../leads/score.ts';
import { emailAddress } from '../text/fields.ts';

const PRICE = /\b(prices?|priced|pricing|costs?|how much (is|are|does|do|for|will|would|per))\b/i;

/** "Book" and "schedule" count only as verbs: after a word that leads to one, and before a word that follows one. */
const BOOKING =
  /\bbooking\b|(^|[.,!?]|\b(to|i|we|you|please|can|could|and|just|let['’]?s|me|i['’]ll|i['’]d))\s*\b(book|schedule)\s*($|[.,!?]|\b(an?|my|the|me|us|in|it|some|something|one|time|now|with|for|call|session|demo|meeting|please)\b)/i;

const PERSON =
  /\b(talk|speak|chat|through|connect me|transfer me)\b.{0,20}\b(human|person|someone|somebody|anyone|agent|staff|team member)\b|^\W*((i (want|need)|get me) )?(an? )?(real |live )?(human|person|agent)( please)?\W*$/i;

export interface Signals {
  role: string | undefined;
  email: string | undefined;
  price: boolean;
  booking: boolean;
  wantsPerson: boolean;
  /** The message without any address in it. */
  words: string;
  points: number;
}

/** What one message says about the visitor. Only whole words count, and none inside an address. */
export function readSignals(message: string): Signals {
  const parts = message.split(/[\s<>()"“”,;:]+/).filter((part) => part.includes('@'));
  const email = parts
    .map((part) => emailAddress.safeParse(part.replace(/^\W+|[.!?'’]+$/g, '')).data)
    .find(Boolean);
  const words = parts.reduce((text, part) => text.replace(part, ''), message).trim();
  const found = { role: seniorRole(words), email, price: PRICE.test(words), booking: BOOKING.test(words) };
  const points = Object.entries(SIGNAL_POINTS).reduce(
    (sum, [signal, worth]) => sum + (found[signal as keyof typeof found] ? worth : 0),
    0,
  );
  return { ...found, wantsPerson: PERSON.test(words), words, points };
}
