/** A name's TXT records, each whole. It gives none for a name that does not exist, and throws if it cannot tell. */
export type ResolveTxt = (name: string) => Promise<string[]>;

export const VERDICTS = ['good', 'wrong', 'unknown'] as const;

export interface Finding {
  verdict: (typeof VERDICTS)[number];
  note: string;
}

interface Service {
  host: RegExp;
  /** Where it has bounces sent, which is the name that SPF is checked at, and what that record must name. */
  spf?: { under?: string; names?: string };
  selectors: string[];
}

/** Each service's defaults, which have not been tried on a live account. Postmark's selector holds a date, so it cannot be guessed. */
const SERVICES: Service[] = [
  { host: /\.postmarkapp\.com$/, spf: { under: 'pm-bounces' }, selectors: [] },
  { host: /\.resend\.com$/, spf: { under: 'send' }, selectors: ['resend'] },
  { host: /\.gmail\.com$/, spf: { names: '_spf.google.com' }, selectors: ['google'] },
  {
    host: /\.office365\.com$/,
    spf: { names: 'spf.protection.outlook.com' },
    selectors: ['selector1', 'selector2'],
  },
  {
    host: /\.mailgun\.org$/,
    spf: { names: 'mailgun.org' },
    selectors: ['smtp', 'mx', 'k1', 'mailo', 'krs', 'pic'],
  },
  { host: /\.sendgrid\.net$/, selectors: ['s1', 's2'] },
];
const ANY: Service = { host: /./, selectors: ['default', 'mail', 'dkim'] };

const good = (note: string): Finding => ({ verdict: 'good', note });
const wrong = (note: string): Finding => ({ verdict: 'wrong', note });
const unknown = (note: string): Finding => ({ verdict: 'unknown', note });

async function checkSpf(resolve: ResolveTxt, domain: string, { spf = {} }: Service): Promise<Finding> {
  const name = spf.under ? `${spf.under}.${domain}` : domain;
  const [record, second] = (await resolve(name)).filter((text) => /^v=spf1(\s|$)/i.test(text));
  if (!record)
    return wrong(`${name} has no SPF record. Add the record that your email service shows for it.`);
  if (second) return wrong(`${name} has more than one SPF record, so none counts. Join them into one.`);
  if (/\s\+?all(\s|$)/i.test(record))
    return wrong(`The record at ${name} lets anybody send as you. End it with ~all.`);
  return spf.names && !record.toLowerCase().includes(spf.names)
    ? unknown(
        `The record at ${name} does not name your email service itself. Add include:${spf.names} to it.`,
      )
    : good(`${name} says who may send for it.`);
}

async function checkDkim(
  resolve: ResolveTxt,
  domain: string,
  { selectors }: Service,
  given = '',
): Promise<Finding> {
  const selector = given.replace(/\._domainkey.*/, '');
  const names = (selector ? [selector] : selectors).map((one) => `${one}._domainkey.${domain}`);
  const records = await Promise.all(names.map(resolve));
  // An empty key is one that has been withdrawn.
  const found = names.find((_, at) => records[at]?.some((text) => /(^|;)\s*p\s*=\s*[\w+/]/.test(text)));
  if (found) return good(`${found} has a key.`);
  return selector
    ? wrong(`${names[0]} has no key. Add the DKIM record that your email service shows.`)
    : unknown(
        'No key was found under a usual name. Give the name of the DKIM record that your email service shows.',
      );
}

/** A name with no policy of its own has that of the nearest name above it. */
async function checkDmarc(resolve: ResolveTxt, domain: string): Promise<Finding> {
  for (let name = domain; name.includes('.'); name = name.slice(name.indexOf('.') + 1)) {
    const [record, second] = (await resolve(`_dmarc.${name}`)).filter((text) =>
      /^v\s*=\s*DMARC1\s*(;|$)/.test(text),
    );
    if (second) return wrong(`_dmarc.${name} has more than one record, so none counts. Keep one.`);
    const policy = /;\s*p\s*=\s*(none|quarantine|reject)\s*(;|$)/i.exec(record ?? '')?.[1];
    if (policy) return good(`_dmarc.${name} has the policy “${policy}”.`);
    if (record) return wrong(`The record at _dmarc.${name} has no policy. Make it v=DMARC1; p=none`);
  }
  return wrong(`Add a TXT record. Its name is “_dmarc.${domain}”, and its value is “v=DMARC1; p=none”.`);
}

/** It finds whether the records are there and well formed. Only a message that has been sent can show that they pass. */
export async function checkMailDomain(
  resolve: ResolveTxt,
  { domain, smtpHost, selector }: { domain: string; smtpHost: string; selector?: string },
): Promise<(Finding & { name: string })[]> {
  const service = SERVICES.find(({ host }) => host.test(smtpHost)) ?? ANY;
  const checks = {
    SPF: checkSpf(resolve, domain, service),
    DKIM: checkDkim(resolve, domain, service, selector),
    DMARC: checkDmarc(resolve, domain),
  };
  const silent = (): Finding =>
    unknown('It could not be looked up from here. Try again later, on the live site.');
  return Promise.all(
    Object.entries(checks).map(async ([name, check]) => ({ name, ...(await check.catch(silent)) })),
  );
}
