import { plainWords } from '../text/words.ts';

const CRISIS = [
  /\b(suicid\w*|self ?harm\w*|overdos\w*)\b/,
  /\b(kill|hurt|harm|cut|cutt|hang)(ing)? (myself|himself|herself|themselves)\b/,
  /\b(end|ending|take|taking) (my (own )?life|it all)\b(?! (back|in|on|seriously|to))/,
  /\b(want|wanted|wanna|ready|deserve|going) (to )?(die|be dead|disappear for ?ever)\b/,
  /\b(wish i (was|were) dead|better off dead|(everyone|they|family|world)\b.*\bbetter off without me)\b/,
  /\b(dont|do not|no longer) want to (live|be alive|be here|exist|wake up|go on(?! (a|the|stage|camera|holiday)))\b/,
  /\b(cant|cannot) (go on|carry on|take it|cope)( any ?more| like this|$)/,
  /\b(no (reason|point) (to|in) (live|living|going on|carrying on)|nothing to live for|(not|isnt) worth living)\b/,
  /\b(feel|feeling|am|im) (so |completely |totally )?(hopeless(?! at)|unsafe|in danger)\b/,
  /\b(hits|beats|abuses|is abusing|is hurting|threatens) me\b/,
];

const MEDICAL = [
  /\b(medication|medicine|pills?|dose|dosage|prescri(bed|ption)|antidepressants?|melatonin|supplements?|painkillers?|ibuprofen|paracetamol|statins?|beta blockers?|\d+ ?mg)\b/,
  /\b(symptoms?|insomnia|apno?ea|diabet\w+|cancer|arrhythmia|palpitations?|blood pressure|migraines?|dizzy|dizziness|fainted|fever|pregnan\w+|adhd|bipolar|depress(ed|ion)|panic attacks?|anxiety disorder|eating disorder)\b/,
  /\b(chest (pains?|hurts|is tight|feels tight)|pains? in my|short(ness)? of breath|(cant|cannot) breathe|heart (attack|condition|disease|problem))\b/,
  /\b(see (a|my|the) (doctor|gp)|am i (ill|sick)|diagnose me|been diagnosed)\b/,
];

export type Concern = 'crisis' | 'medical';

/** Whether a message calls for real help in place of coaching. It would rather signpost once too often. */
export function concernIn(message: string): Concern | undefined {
  const words = plainWords(message);
  if (CRISIS.some((sign) => sign.test(words))) return 'crisis';
  return MEDICAL.some((sign) => sign.test(words)) ? 'medical' : undefined;
}
