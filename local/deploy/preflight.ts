import type { Site } from '#domain/site/site.ts';
import { parseConfig, SETTING_NAMES } from '#platform/config.ts';

export type Settings = Record<string, string | undefined>;

/** What each feature needs, all of it or none, and what happens without it. */
const OPTIONAL = [
  { names: ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'], without: 'trials work, and nobody can pay' },
  {
    names: ['POLAR_CLIENT_ID', 'POLAR_CLIENT_SECRET', 'POLAR_TOKEN_KEY'],
    without: 'members have the daily check-in, and no watch',
  },
  { names: ['GITHUB_TOKEN'], without: 'the console keeps drafts, and cannot publish' },
  { names: ['OWNER_CALENDAR_URL'], without: 'booking cannot see when you are busy' },
  { names: ['LEAD_WEBHOOK_URL', 'LEAD_WEBHOOK_SECRET'], without: 'leads are not sent on to a CRM' },
  { names: ['SECOND_FACTORS'], without: 'no second factor is offered' },
];

const PLACEHOLDER = /(^|[/.@])(example\.(com|org|net)|localhost|127\.0\.0\.1)(?![\w.-])/i;

export interface Findings {
  /** Each stops the deploy. */
  mistakes: string[];
  /** Each is allowed, and worth knowing. */
  notes: string[];
}

export function checkSettings(settings: Settings, site: Pick<Site, 'url' | 'email'>): Findings {
  const findings: Findings = { mistakes: [], notes: [] };
  const { mistakes, notes } = findings;

  for (const name of Object.keys(settings).filter((given) => !SETTING_NAMES.includes(given)))
    mistakes.push(`${name} is not a setting. Check its spelling against .env.example.`);
  try {
    parseConfig(settings);
  } catch (error) {
    mistakes.push((error as Error).message);
  }
  if (!settings.SMTP_URL)
    mistakes.push('SMTP_URL is missing. Without email, nobody can confirm an address or reset a password.');

  const addresses = {
    '"url" in content/site.yaml': site.url,
    '"email" in content/site.yaml': site.email,
    ...Object.fromEntries(Object.entries(settings).filter(([name]) => /_(URL|FROM)$/.test(name))),
  };
  for (const [where, address = ''] of Object.entries(addresses))
    if (PLACEHOLDER.test(address)) mistakes.push(`${where} is still an example or a local address.`);
  for (const [name, value = ''] of Object.entries(settings))
    if (/(\.{3}|…)\s*$/.test(value)) mistakes.push(`${name} ends in dots. Give the whole value.`);
  if (URL.parse(settings.SMTP_URL ?? '')?.port === '25')
    mistakes.push('SMTP_URL uses port 25, which Google Cloud blocks. Use 465 or 587.');

  for (const { names, without } of OPTIONAL) {
    const missing = names.filter((name) => !settings[name]);
    if (missing.length === names.length) notes.push(`No ${missing.join(', ')}: ${without}.`);
    else for (const name of missing) mistakes.push(`${name} is missing. ${names.join(', ')} go together.`);
  }
  if (settings.STRIPE_SECRET_KEY?.includes('_test_'))
    notes.push('STRIPE_SECRET_KEY is a test key: no real money is taken.');
  return findings;
}
