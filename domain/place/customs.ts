import american from './american.json' with { type: 'json' };

const LETTER_PAPER = ['US', 'CA', 'MX', 'PR', 'PH', 'BZ', 'CL', 'CO', 'CR', 'GT', 'NI', 'PA', 'SV', 'VE'];

const TAX_NAMES: Record<string, string> = {
  US: 'sales tax',
  CA: 'GST/HST',
  AU: 'GST',
  IN: 'GST',
  NZ: 'GST',
  SG: 'GST',
  JP: 'consumption tax',
  MY: 'SST',
};

// prettier-ignore
const CALLING_CODES: Record<string, string> = { GB: '44', US: '1', CA: '1', AU: '61', NZ: '64', IE: '353', ZA: '27', IN: '91', JP: '81' };

export interface Customs {
  spelling: 'British' | 'American';
  paper: 'A4' | 'LETTER';
  taxName: string;
  /** Where it is not known, a phone number has to be given with its country's code. */
  callingCode: string | null;
}

export function customsIn(country: string): Customs {
  return {
    spelling: american.countries.includes(country) ? 'American' : 'British',
    paper: LETTER_PAPER.includes(country) ? 'LETTER' : 'A4',
    taxName: TAX_NAMES[country] ?? 'VAT',
    callingCode: CALLING_CODES[country] ?? null,
  };
}
