import { CONSENTS, strongerConsent, type Consent } from '#domain/sales/leads/consent.ts';
import { MOST_TAGS, withTags } from '#domain/sales/leads/tags.ts';
import { slugify } from '#domain/text/words.ts';
import { readDay, type DateOrder } from '#domain/time/read-day.ts';
import type { Matching, SheetRow } from './columns.ts';

/** How somebody stood with the service that a list came from. */
export interface Mailing {
  tags: string[];
  consent: { state: Consent; on: string | null };
  /** What could not be carried. */
  remarks: string[];
}

const YES = 'yes y true 1 x oui ja si';
const NO = 'no n false 0 non nein';

/** Any other word opts nobody in. */
const STATUSES: Record<Consent, string> = {
  none: `${NO} none nonsubscribed notsubscribed neversubscribed transactional archived pending unconfirmed inactive`,
  subscribed: `${YES} subscribed active confirmed cold optin optedin`,
  bounced: 'bounced cleaned hardbounce hardbounced undeliverable',
  unsubscribed: 'unsubscribed unsubscribe cancelled canceled optout optedout donotemail blocked',
  complained: 'complained complaint spam junk markedasspam',
};

const isAmong = (words: string, cell: string): boolean =>
  words.split(' ').includes(slugify(cell).replaceAll('-', ''));

/** One more than a person can have, and one character more than a tag can, so that the API says what it left out. */
const fitted = (tags: string[]): string[] =>
  withTags(
    [],
    tags.slice(0, MOST_TAGS + 1).map((tag) => tag.slice(0, 101)),
  );

/** Mailchimp quotes each tag, so that one can hold a comma. Others just list them. */
export function readTags(cell: string): string[] {
  const separator = cell.includes(',') ? ',' : ';|';
  const found = cell.matchAll(new RegExp(`\\s*"((?:[^"]|"")*)"\\s*(?=[,;|]|$)|[^${separator}\\n]+`, 'g'));
  const tags = [...found].map(([whole, quoted]) => (quoted?.replaceAll('""', '"') ?? whole).trim());
  return fitted(tags.filter(Boolean));
}

export function readMailing({ cells, status }: SheetRow, matching: Matching, order: DateOrder): Mailing {
  const cell = (name: keyof Matching): string => cells[matching[name] ?? -1] ?? '';
  const remarks: string[] = [];
  const said = [status, matching.status === undefined ? undefined : cell('status')].filter(
    (word) => word !== undefined,
  );
  const states = said.map((word) => {
    const state = CONSENTS.find((one) => isAmong(STATUSES[one], word));
    if (!state)
      remarks.push(
        word ? `“${word.slice(0, 40)}” does not say that they opted in` : 'Their Marketing cell is empty',
      );
    return state ?? 'none';
  });
  // These two columns hold a date, or a yes or a no.
  for (const stop of ['unsubscribed', 'bounced'] as const)
    if (/[^-–—]/.test(cell(stop)) && !isAmong(`${NO} na none null never`, cell(stop))) states.push(stop);

  const strongest = states.reduce(strongerConsent, 'subscribed');
  const state = strongest === 'subscribed' && states.includes('none') ? 'none' : strongest;
  const written =
    state === 'none' || state === 'complained' ? '' : cell(state === 'subscribed' ? 'consentDate' : state);
  const on = readDay(written, order) ?? null;
  if (state === 'subscribed' && written && !on)
    remarks.push(`“${written.slice(0, 40)}” was not read as a date`);
  return { tags: readTags(cell('tags')), consent: { state, on }, remarks };
}

/** For two rows about one person. */
export function joinMailings<One extends { tags?: string[]; consent?: { state: Consent } }>(
  first: One,
  second: One,
): One {
  const [mine = 'none', theirs = 'none'] = [first.consent?.state, second.consent?.state];
  return {
    ...first,
    tags: fitted([...(first.tags ?? []), ...(second.tags ?? [])]),
    consent: strongerConsent(mine, theirs) === mine ? first.consent : second.consent,
  };
}
