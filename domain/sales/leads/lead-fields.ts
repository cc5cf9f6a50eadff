import { isTitle } from '#domain/text/words.ts';

/** Everything that a lead form can ask for. */
export const LEAD_FIELDS = {
  firstName: { label: 'First name', autoComplete: 'given-name', type: 'text' },
  lastName: { label: 'Last name', autoComplete: 'family-name', type: 'text' },
  email: { label: 'Email', autoComplete: 'email', type: 'email' },
  phone: { label: 'Phone', autoComplete: 'tel', type: 'tel' },
  company: { label: 'Company', autoComplete: 'organization', type: 'text' },
  role: { label: 'Role', autoComplete: 'organization-title', type: 'text' },
  industry: { label: 'Industry', autoComplete: 'off', type: 'text' },
  teamSize: { label: 'Team size', autoComplete: 'off', type: 'text' },
  experience: { label: 'Experience', autoComplete: 'off', type: 'text' },
  challenges: { label: 'Challenges', autoComplete: 'off', type: 'text' },
} as const;

export type LeadField = keyof typeof LEAD_FIELDS;
export type LeadDetails = Partial<Record<LeadField, string>>;

export const LEAD_FIELD_NAMES = Object.keys(LEAD_FIELDS) as LeadField[];

export function missingFields(wanted: readonly LeadField[], given: LeadDetails): LeadField[] {
  return wanted.filter((field) => !given[field]?.trim());
}

export function missingFieldsMessage(missing: LeadField[]): string {
  return `Please fill in all required fields: ${missing.map((field) => LEAD_FIELDS[field].label).join(', ')}`;
}

/** For a form that asks for the whole name in one field. */
export function nameDetails(name: string): Pick<LeadDetails, 'firstName' | 'lastName'> {
  const words = name.split(' ');
  // A title is no first name by itself.
  const cut = words.length > 2 && isTitle(words[0] ?? '') ? 2 : 1;
  return { firstName: words.slice(0, cut).join(' '), lastName: words.slice(cut).join(' ') };
}

/** One form can give "Mary Ann" as a first name, and another "Ann Smith" as what follows "Mary". The overlap is said once. */
export function fullName({ firstName = '', lastName = '' }: LeadDetails): string {
  const [first, ...middle] = firstName.split(' ');
  const overlaps = `${lastName} `.startsWith(`${middle.join(' ')} `);
  return [overlaps && lastName ? first : firstName, lastName].filter(Boolean).join(' ');
}

/** Anyone can type anyone's address, so a later form fills gaps and never replaces what is known. */
export function mergeDetails(known: LeadDetails, given: LeadDetails): LeadDetails {
  return { ...Object.fromEntries(Object.entries(given).filter(([, value]) => value)), ...known };
}
