// What a new site is given for its country, until its owner says otherwise.

/** @type {Record<string, { currency: string, region?: string, timeZone?: string, law?: string }>} */
const USUAL = {
  AE: { currency: 'AED' },
  AU: { currency: 'AUD', region: 'australia-southeast1', timeZone: 'Australia/Sydney' },
  CA: {
    currency: 'CAD',
    region: 'northamerica-northeast1',
    timeZone: 'America/Toronto',
    law: 'the province where we are based',
  },
  CH: { currency: 'CHF' },
  DK: { currency: 'DKK' },
  GB: { currency: 'GBP', law: 'England and Wales' },
  HK: { currency: 'HKD', region: 'asia-east2' },
  IN: { currency: 'INR', region: 'asia-south1' },
  JP: { currency: 'JPY', region: 'asia-northeast1' },
  NO: { currency: 'NOK' },
  NZ: { currency: 'NZD', region: 'australia-southeast1', timeZone: 'Pacific/Auckland' },
  SE: { currency: 'SEK' },
  SG: { currency: 'SGD', region: 'asia-southeast1' },
  US: {
    currency: 'USD',
    region: 'us-central1',
    timeZone: 'America/New_York',
    law: 'the state where we are based',
  },
  ZA: { currency: 'ZAR' },
};

const EURO = 'AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MT NL PT SI SK'.split(' ');
const NICKNAMES = {
  GB: ['uk', 'britain', 'greatbritain', 'england', 'scotland', 'wales', 'northernireland'],
  US: ['usa', 'america', 'unitedstatesofamerica'],
  AE: ['uae'],
};

const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** @param {string} text */
function bare(text) {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/^the /, '')
    .replace(/[^a-z]/g, '');
}

/** @param {string} code */
function zonesOf(code) {
  const locale = /** @type {{ getTimeZones?: () => string[], timeZones?: string[] }} */ (
    new Intl.Locale('en', { region: code })
  );
  return locale.getTimeZones?.() ?? locale.timeZones ?? [];
}

const CODES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(
  (code) =>
    names.of(code) && new Intl.Locale('en', { region: code }).region === code && zonesOf(code).length > 0,
);

const hereZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;

/**
 * Its two letters, from those or from its name.
 * @param {string} written
 */
export function findCountry(written) {
  const wanted = bare(written);
  const nicknamed = Object.entries(NICKNAMES).find(([, nicknames]) => nicknames.includes(wanted));
  return nicknamed?.[0] ?? CODES.find((code) => [code, names.of(code) ?? ''].map(bare).includes(wanted));
}

/** Going by this computer's time zone. */
export function countryHere() {
  return CODES.find((code) => zonesOf(code).includes(hereZone)) ?? 'GB';
}

/** @param {string} code */
export function usualIn(code) {
  const usual = USUAL[code];
  const zones = zonesOf(code);
  const timeZone = zones.includes(hereZone)
    ? hereZone
    : (usual?.timeZone ?? zones.find((zone) => zone.startsWith('Europe/')) ?? zones[0]);
  const nearest = { America: 'us-central1', Asia: 'asia-southeast1' }[timeZone?.split('/')[0] ?? ''];
  return {
    currency: usual?.currency ?? (EURO.includes(code) ? 'EUR' : undefined),
    region: usual?.region ?? nearest ?? 'europe-west1',
    law: usual?.law ?? names.of(code) ?? code,
    timeZone,
  };
}
