import { Temporal } from 'temporal-polyfill';
import { formatDate } from '#domain/time/format.ts';
import { datesOf, lastSo, periodOf, TODAY, WEEK, WEEK_BEFORE, type Period } from './period.ts';

type Day = Temporal.PlainDate;
type Reader = (match: (string | undefined)[], today: Day, isAhead: boolean) => Period | undefined;

const MOST_PERIODS = 3;
const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const WEEKDAYS = 'mon tue wed thu fri sat sun'.split(' ');
const DAYS_IN: Record<string, number> = { day: 1, night: 1, week: 7, fortnight: 14, month: 30, year: 365 };

const COUNT = `(\\d{1,3}|${NUMBERS.join('|')}|an?|couple of|few)`;
const MONTH =
  '(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)';
const WEEKDAY = '(mon(?:day)?|tues(?:day)?|wed(?:nesday)?|thu(?:rs|rsday)?|fri(?:day)?|saturday|sunday)s?';
const NTH = '(\\d{1,2})(?:st|nd|rd|th)?';
const YEAR = '(20\\d\\d)';

const countIn = (word = ''): number =>
  ({ a: 1, an: 1, 'couple of': 2, few: 3 })[word] ?? (NUMBERS.indexOf(word) + 1 || Number(word));
const monthIn = (word = ''): number => MONTHS.indexOf(word.slice(0, 3)) + 1 || Number(word);
const weekdayIn = (word = ''): number => WEEKDAYS.indexOf(word.slice(0, 3)) + 1;

function span(first: Day | string, last: Day | string, today: Day, label?: string): Period {
  return periodOf(
    String(first),
    String(last),
    String(today),
    (from, to) => label ?? `from ${formatDate(from)} to ${formatDate(to)}`,
  );
}

function oneDay(day: Day, today: Day): Period {
  const ago = today.since(day).days;
  const name =
    { 1: 'yesterday', [-1]: 'tomorrow' }[ago] ??
    formatDate(String(day), day.year === today.year ? 'weekday' : 'long');
  return ago === 0 ? TODAY : span(day, day, today, `for ${name}`);
}

function wholeMonth(day: Day, today: Day): Period {
  return span(day.with({ day: 1 }), day.with({ day: 31 }), today, `in ${formatDate(String(day), 'month')}`);
}

/** With no year, it is the latest such date, or the next one in a question about the future. */
function dated(
  fields: { day: number; month: number },
  year: string | undefined,
  today: Day,
  isAhead: boolean,
): Day | undefined {
  if (fields.day < 1 || fields.month < 1) return undefined;
  const thisYear = today.with(fields);
  const order = Temporal.PlainDate.compare(thisYear, today);
  const shift = isAhead ? Number(order < 0) : -Number(order > 0);
  const day = today.with({ ...fields, year: year ? Number(year) : today.year + shift });
  return day.day === fields.day && day.month === fields.month ? day : undefined;
}

const onDate =
  (order: [day: number, month: number, year: number]): Reader =>
  (match, today, isAhead) => {
    const [day, month, year] = order.map((group) => match[group]);
    const found = dated({ day: Number(day), month: monthIn(month) }, year, today, isAhead);
    return found && oneDay(found, today);
  };

/** Each takes its words out of the question, so the narrow ones come first. */
const READERS: [string, Reader][] = [
  [`${YEAR} (\\d\\d) (\\d\\d)`, onDate([3, 2, 1])],
  [`(\\d{1,2}) (\\d{1,2}) ${YEAR}`, onDate([1, 2, 3])],
  [`(?:${WEEKDAY} )?(?:the )?${NTH} (?:of )?${MONTH}(?: ${YEAR})?`, onDate([2, 3, 4])],
  [`(?:${WEEKDAY} )?${MONTH} (?:the )?${NTH}(?: ${YEAR})?`, onDate([3, 2, 4])],
  ['on (\\d{1,2}) (\\d{1,2})', onDate([1, 2, 3])],
  [
    `(?:${WEEKDAY} )?the (\\d{1,2})(?:st|nd|rd|th)`,
    ([, , day], today) =>
      oneDay(
        today.subtract({ months: Number(Number(day) > today.day) }).with({ day: Number(day) || 1 }),
        today,
      ),
  ],
  ['(day before yesterday)', (_, today) => oneDay(today.subtract({ days: 2 }), today)],
  ['night before last', (_, today) => oneDay(today.subtract({ days: 1 }), today)],
  ['week before last', (_, today) => span(today.subtract({ days: 20 }), today.subtract({ days: 14 }), today)],
  [
    `${COUNT} (day|night|week|fortnight|month|year)s? (?:ago|back)`,
    ([, count, unit = ''], today) => {
      const number = countIn(count);
      if (unit === 'month' || unit === 'year')
        return wholeMonth(today.subtract({ [`${unit}s`]: number }), today);
      // Last night ended today, so it is one night ago.
      const day = today.subtract({ days: number * (DAYS_IN[unit] ?? 1) - Number(unit === 'night') });
      return DAYS_IN[unit] === 1 ? oneDay(day, today) : span(day.subtract({ days: 6 }), day, today);
    },
  ],
  [
    `${COUNT} (day|night|week|month|year)s(?! (?:plan|a week|in a row))`,
    ([, count, unit = '']) => lastSo(countIn(count) * (DAYS_IN[unit] ?? 1)),
  ],
  [
    `(?:(last week|last|next) (?:on )?)?${WEEKDAY}(?: (?:of )?(last week))?`,
    ([, which, name, lastWeek], today, isAhead) => {
      const ago = today.dayOfWeek - weekdayIn(name);
      if (lastWeek ?? which === 'last week') return oneDay(today.subtract({ days: ago + 7 }), today);
      if (which === 'next' || isAhead) return oneDay(today.add({ days: (7 - ago) % 7 || 7 }), today);
      return oneDay(today.subtract({ days: (ago + 7) % 7 || (which ? 7 : 0) }), today);
    },
  ],
  [
    '(last )?weekend',
    ([, last], today) => {
      const saturday = today.subtract({
        days: ((today.dayOfWeek + 1) % 7) + (last && today.dayOfWeek > 5 ? 7 : 0),
      });
      return span(saturday, saturday.add({ days: 1 }), today);
    },
  ],
  [
    // "May" and the short names are also words, so they count only where a date would stand.
    `(?:(?<=\\b(?:in|during|for|of|since|from|to|between|and|than|with|about|vs|was|last|this) )|(?=\\w{4}))${MONTH}(?! (?:i|be)\\b)(?: ${YEAR}| (last year))?`,
    ([, name, year, lastYear], today, isAhead) => {
      const first = dated(
        { day: 1, month: monthIn(name) },
        lastYear ? String(today.year - 1) : year,
        today.with({ day: 1 }),
        isAhead,
      );
      return first && wholeMonth(first, today);
    },
  ],
  ['last night|today|this morning|overnight', () => TODAY],
  ['yesterday', (_, today) => oneDay(today.subtract({ days: 1 }), today)],
  ['tomorrow|tonight', (_, today) => oneDay(today.add({ days: 1 }), today)],
  ['next week', (_, today) => span(today.add({ days: 1 }), today.add({ days: 7 }), today)],
  ['fortnight', () => lastSo(14)],
  [
    '(?:the last|past) (month|quarter|year)|(?:this|last) (quarter)',
    ([, unit = '']) => lastSo(DAYS_IN[unit] ?? 90),
  ],
  [
    '(this|last|previous|next) month',
    ([, which], today) =>
      wholeMonth(today.add({ months: which === 'this' ? 0 : which === 'next' ? 1 : -1 }), today),
  ],
  [
    `(this|last) year|in ${YEAR}`,
    ([, which, named], today) => {
      const year = named ?? today.year - Number(which === 'last');
      return span(`${year}-01-01`, `${year}-12-31`, today, `in ${year}`);
    },
  ],
  ['(?:this|the last|past) week', () => WEEK],
  ['(?:last|previous) week|week before', () => WEEK_BEFORE],
];

const PATTERNS = READERS.map(([source, read]) => [new RegExp(`\\b(?:${source})\\b`, 'g'), read] as const);

/** The days that a question names, in its order. A night belongs to the day on which it ends. */
export function readPeriods(words: string, date: string): Period[] {
  return readTime(words, date).periods;
}

const UNKNOWN_TIME =
  /\b(christmas|easter|new year|holiday|birthday|summer|winter|spring|autumn|q[1-4]|ever|all time|since|ago|the other (day|night)|when i was|before i|\d+(st|nd|rd|th))\b/;
/** They stand round a date, and say nothing without it. */
const BESIDE_A_DATE =
  'in on at for over of from to and last past since between during than compare with versus vs night average';

interface Time {
  periods: Period[];
  /** It names a time that cannot be placed. */
  isUnknown: boolean;
  /** The words that say when, and the question as far as the first of them. */
  when: string;
  before: string;
}

export function readTime(words: string, date: string): Time {
  const today = Temporal.PlainDate.from(date);
  const isAhead = /\b(will i|should i|going to)\b/.test(words);
  const isOfSleep = /\b(sleep\w*|slept|asleep|rem|hrv|bed)\b/.test(words);
  const found: { at: number; period: Period }[] = [];
  let rest = words;
  for (const [pattern, read] of PATTERNS) {
    for (const match of rest.matchAll(pattern)) {
      const [at, end] = [match.index, match.index + match[0].length];
      const period = read(match, today, isAhead);
      rest = rest.slice(0, at) + '#'.repeat(end - at) + rest.slice(end);
      if (!period || /\b(by|until) $/.test(words.slice(0, at))) continue;
      const isNight =
        isOfSleep &&
        period.days === 1 &&
        (words.startsWith(' night', end) || words.endsWith('night of ', at));
      found.push({
        at,
        period: isNight ? oneDay(today.subtract({ days: period.skipping - 1 }), today) : period,
      });
    }
  }
  const periods = found.sort((a, b) => a.at - b.at).map(({ period }) => period);
  const dates = words.replace(/./g, (letter, at: number) => (rest[at] === '#' ? letter : ' ')).trim();
  const unknown = periods.length === 0 ? UNKNOWN_TIME.exec(words)?.[0] : undefined;
  return {
    periods: joined(periods, rest, today).slice(0, MOST_PERIODS),
    isUnknown: unknown !== undefined,
    when: `${dates} ${unknown ?? ''} ${dates || unknown ? BESIDE_A_DATE : ''}`,
    before: rest.replace(/(\b(last|past|since|between|during) )?#.*/, ''),
  };
}

/** `rest` is the question with each period's words as a row of #. */
function joined(periods: Period[], rest: string, today: Day): Period[] {
  const [first, second] = periods.map((period) => datesOf(period, String(today)));
  const [only] = periods;
  if (!first || !only) return [];
  if (second && /\b(between #+ and|from #+ to) #/.test(rest) && first.first <= second.last)
    return [span(first.first, second.last, today)];
  if (only.skipping >= 0 && /\bsince (last |the )?#/.test(rest)) return [span(first.first, today, today)];
  // A week is always set beside the one before.
  if (periods.includes(WEEK)) return periods.filter((period) => period !== WEEK_BEFORE);
  if (second || !/\b(than|compared? (to|with)) (in |on )?#/.test(rest)) return periods;
  return only === WEEK_BEFORE ? [WEEK] : [only.days === 1 ? TODAY : WEEK, only];
}
