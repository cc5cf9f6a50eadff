import { slugify } from '#domain/text/words.ts';

/** What a column can hold, with the other headings that it goes by in people's files, the likeliest first. */
export const COLUMNS = {
  email: {
    label: 'Email',
    aliases: 'emailaddress mail primaryemail workemail contactemail customeremail email1value',
  },
  name: { label: 'Full name', aliases: 'name contactname customername membername displayname' },
  firstName: { label: 'First name', aliases: 'first forename givenname fname' },
  lastName: { label: 'Last name', aliases: 'last surname familyname lname' },
  phone: {
    label: 'Phone',
    aliases: 'phonenumber telephone telephonenumber tel mobile mobilenumber mobilephone',
  },
  company: { label: 'Company', aliases: 'companyname organisation organization business employer' },
  role: { label: 'Role', aliases: 'jobtitle position' },
  industry: { label: 'Industry', aliases: 'sector' },
  source: { label: 'Source', aliases: 'leadsource utmsource' },
  tags: { label: 'Tags', aliases: 'tag labels groups' },
  status: {
    label: 'Marketing',
    aliases:
      'emailmarketing marketingstatus marketingconsent acceptsmarketing acceptsemailmarketing subscribed subscribedtoemails subscriptionstatus emailstatus consent optin optedin newsletter status',
  },
  consentDate: {
    label: 'Date of consent',
    aliases:
      'confirmtime confirmedat consentdate optintime optindate subscribedat subscribedon subscribeddate datesubscribed signupdate createdat created dateadded',
  },
  unsubscribed: {
    label: 'Unsubscribed',
    aliases:
      'unsubtime unsubscribedat unsubscribedon unsubscribeddate unsubscribedate unsubscribedfromallemail optedout optout optoutdate emailoptout donotemail emaildisabled',
  },
  bounced: { label: 'Bounced', aliases: 'cleantime bouncedat hardbounced hardbounce' },
  plan: { label: 'Plan', aliases: 'planname membership tier' },
  stripeCustomerId: { label: 'Stripe customer', aliases: 'stripecustomerid stripeid' },
};

export type ColumnName = keyof typeof COLUMNS;

const PERSON = ['email', 'name', 'firstName', 'lastName', 'phone'] as const;

/** These are read in the browser, where the whole file is, and reach the API as a row's `tags` and `consent`. */
export const MAILING = ['tags', 'status', 'consentDate', 'unsubscribed', 'bounced'] as const;

export const IMPORTS = {
  leads: {
    label: 'Leads',
    columns: [...PERSON, 'company', 'role', 'industry', 'source', ...MAILING],
    batch: 200,
  },
  members: { label: 'Members', columns: [...PERSON, 'plan', 'stripeCustomerId'], batch: 10 },
} satisfies Record<string, { label: string; columns: ColumnName[]; batch: number }>;

export type ImportKind = keyof typeof IMPORTS;

export interface Sheet {
  headings: string[];
  rows: SheetRow[];
}

export interface SheetRow {
  /** As a spreadsheet numbers it. Where several files make one sheet, it only tells rows apart. */
  row: number;
  cells: string[];
  /** Where to find it, if its number does not say. */
  place?: string;
  /** The status of everybody in its file, where the file's name gives one. */
  status?: string;
}

export const placeOf = ({ row, place }: Pick<SheetRow, 'row' | 'place'>): string => place ?? `Row ${row}`;

/** For each kind of column that a file has, its position. */
export type Matching = Partial<Record<ColumnName, number>>;

const squash = (heading: string): string => slugify(heading.replace(/\(.*\)/, '')).replaceAll('-', '');

const NAMES = Object.keys(COLUMNS) as ColumnName[];

const headingsFor = (name: ColumnName): string[] => [
  squash(COLUMNS[name].label),
  ...COLUMNS[name].aliases.split(' '),
];

export function columnNamed(heading: string): ColumnName | undefined {
  return NAMES.find((name) => headingsFor(name).includes(squash(heading)));
}

export function looksLikeEmail(cell: string): boolean {
  return /\S@\S+\.\S/.test(cell);
}

const SAYS_STOP =
  /^(unsubscribed|opted.?out|(never|not|non).?subscribed|cleaned|(hard.?)?bounced|complained)$/i;

/** The columns, however they are headed, which say of somebody that they are not to be mailed. */
export function columnsThatStop(rows: Sheet['rows']): number[] {
  return [
    ...new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, at) => (SAYS_STOP.test(cell) ? at : [])))),
  ];
}

/** By heading. Addresses under a heading that we do not know are found by their look. */
export function matchColumns(headings: string[], rows: Sheet['rows']): Matching {
  const matching: Matching = {};
  const written = headings.map(squash);
  for (const name of NAMES) {
    const found = headingsFor(name).find((heading) => written.includes(heading));
    if (found) matching[name] = written.indexOf(found);
  }
  const stopping = columnsThatStop(rows).filter(
    (at) => ![matching.unsubscribed, matching.bounced, matching.tags].includes(at),
  );
  if (!stopping.includes(matching.status ?? -1)) matching.status = stopping[0] ?? matching.status;
  matching.email ??= rows.find(({ cells }) => cells.some(looksLikeEmail))?.cells.findIndex(looksLikeEmail);
  return matching;
}
