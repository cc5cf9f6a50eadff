import * as z from 'zod';
import { emailAddress, line, requiredLine } from '#domain/text/fields.ts';
import { countryName } from './countries.ts';

/** Whom an invoice is made out to. */
export const detailsSchema = z.object({
  name: requiredLine('Company name', 150),
  billingEmail: emailAddress,
  address: line('Address'),
  city: line('Town or city', 100),
  postalCode: line('Postal code', 20),
  country: z.string('Choose a country').refine((code) => countryName(code), 'Choose a country'),
  taxId: line('Tax ID', 40),
});
export type Details = z.output<typeof detailsSchema>;
