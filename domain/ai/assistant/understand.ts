import type { Matcher } from '#domain/matching/matcher.ts';
import { subjectsOf } from '#domain/matching/terms.ts';
import { plainWords } from '#domain/text/words.ts';
import { asAsked, nameOf, type Period } from './period.ts';
import { readTime } from './read-periods.ts';
import type { Particulars, Question } from './topic.ts';

/** One thing that a message may have meant. */
export interface Meaning<Kind> extends Particulars {
  candidate: Kind;
  score: number;
  /** The question with its days and subject. Sent as a message, these words have this meaning for sure. */
  wording: string;
  /** Said first whenever the answer is about other days than the message was. */
  caveat: string | undefined;
}

export interface Understood<Kind> {
  sure: Meaning<Kind> | undefined;
  ranked: Meaning<Kind>[];
}

interface Setting<Kind> {
  match: Matcher<Kind>;
  /** Candidates of this member's own. */
  extra: Kind[];
  today: string;
}

const LONGEST_FOLLOW_UP = 6;
const FOLLOWS_UP = /^(and|(what|how) about) /;

const looksUpDays = ({ time }: Question): boolean => time === 'days' || time === 'nights';

function caveatFor(candidate: Question, periods: Period[], isUnknown: boolean): string | undefined {
  const other = periods.find(({ skipping }) => skipping !== 0);
  if (candidate.time === 'now' && other)
    return `I cannot look up ${nameOf(other)}. This is how things stand today.`;
  if (looksUpDays(candidate) && isUnknown)
    return 'I cannot tell which days you mean. Name a date or a month, and I will look it up.';
  return undefined;
}

/** "And deep sleep?" keeps the days of the message before it. */
function periodsOf(messages: string[], today: string): Period[] {
  const words = plainWords(messages.at(-1) ?? '');
  const { periods } = readTime(words, today);
  const followsUp =
    periods.length === 0 && FOLLOWS_UP.test(words) && words.split(' ').length <= LONGEST_FOLLOW_UP;
  return followsUp ? periodsOf(messages.slice(0, -1), today) : periods;
}

/** "And last week?" asks the message before it again, about other days. */
function isOnlyADate(message: string, today: string): boolean {
  const { periods, when } = readTime(plainWords(message), today);
  const words = plainWords(message).replace(FOLLOWS_UP, '');
  return (
    periods.length > 0 &&
    !/\b(i|me|my)\b/.test(words) &&
    subjectsOf(words).every((stem) => subjectsOf(when).includes(stem))
  );
}

/** Which question the last of these messages is, for which days and about what. */
export function understand<Kind extends Question>(
  { match, extra, today }: Setting<Kind>,
  messages: string[],
): Understood<Kind> {
  const periods = periodsOf(messages, today);
  const message = messages.findLast((one) => !isOnlyADate(one, today)) ?? messages.at(-1) ?? '';
  const words = plainWords(message);
  const { when, before, isUnknown } = readTime(words, today);
  const subjectFor = ({ subject }: Question): string | undefined => subject?.read(before);

  function meaning({ candidate, score }: { candidate: Kind; score: number }): Meaning<Kind> {
    const subject = subjectFor(candidate);
    const question = (subject && candidate.subject?.ask(subject)) || candidate.question;
    const days = looksUpDays(candidate)
      ? periods.map((period) => asAsked(period, today, candidate.time === 'nights'))
      : [];
    return {
      candidate,
      score,
      periods: candidate.time ? periods : [],
      subject,
      wording: days.length > 0 ? question.replace(/\?$/, ` ${days.join(' and ')}?`) : question,
      caveat: caveatFor(candidate, periods, isUnknown && periods.length === 0),
    };
  }

  const found = match(message, {
    extra,
    takes: (candidate) => [candidate.time && when, subjectFor(candidate), candidate.askedWith].join(' '),
  });
  const ranked = found.ranked.map(meaning);
  const tapped = ranked.find(({ wording }) => plainWords(wording) === words);
  return { sure: tapped ?? ranked.find(({ candidate }) => candidate === found.sure), ranked };
}
