import type Stripe from 'stripe';
import { ApiError } from '#domain/errors.ts';
import type { Details } from '#domain/members/organisations/company.ts';
import { hashId } from '#platform/hash.ts';
import { ifMissing, type StripeConnection } from './connection.ts';

const EU = 'AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK'.split(' ');

// prettier-ignore
const TAX_ID_TYPES: Record<string, Stripe.CustomerCreateTaxIdParams.Type> = {
  AE: 'ae_trn', AU: 'au_abn', CH: 'ch_vat', GB: 'gb_vat', IN: 'in_gst', JP: 'jp_trn', NO: 'no_vat', NZ: 'nz_gst',
  SG: 'sg_gst', US: 'us_ein', ZA: 'za_vat',
};

/** Undefined for a country that has several kinds, or none. Its tax ID is then only printed on the invoice. */
export function taxIdType({ country, taxId }: Details): Stripe.CustomerCreateTaxIdParams.Type | undefined {
  if (EU.includes(country) || (country === 'GB' && /^XI/i.test(taxId))) return 'eu_vat';
  if (country === 'CA') return /RT/i.test(taxId) ? 'ca_gst_hst' : 'ca_bn';
  return TAX_ID_TYPES[country];
}

export function isRefusal(error: unknown): error is Error {
  return (error as { type?: unknown }).type === 'StripeInvalidRequestError';
}

/** Gives a customer that exists: `known`, or else a new one. Two tabs get the same, since they ask with one key. */
export function companyCustomer(
  connection: StripeConnection,
  { id, billingEmail: email }: { id: string; billingEmail: string },
  known: string | null,
): Promise<string> {
  return connection.use(async ({ customers }) => {
    const found = known ? await customers.retrieve(known).catch(ifMissing) : undefined;
    if (found && !found.deleted) return found.id;
    const idempotencyKey = hashId('company', id, email, known ?? '');
    return (await customers.create({ email, metadata: { company_id: id } }, { idempotencyKey })).id;
  });
}

const plain = (taxId: string): string => taxId.replace(/[\s.-]/g, '').toUpperCase();

/** Stripe copies these onto an invoice as it is issued, and never changes them there. */
export async function saveDetails(connection: StripeConnection, id: string, details: Details): Promise<void> {
  const { name, billingEmail: email, address: line1, city, postalCode, country, taxId: value } = details;
  const type = value && taxIdType(details);
  await connection
    .use(async ({ customers }) => {
      await customers.update(id, { name, email, address: { line1, city, postal_code: postalCode, country } });
      const { data } = await customers.listTaxIds(id);
      const kept = data.find((one) => one.type === type && plain(one.value) === plain(value));
      if (type && !kept) await customers.createTaxId(id, { type, value });
      for (const old of data) if (old !== kept) await customers.deleteTaxId(id, old.id).catch(ifMissing);
    })
    .catch((error: unknown) => {
      if (!isRefusal(error)) throw error;
      throw new ApiError(
        'conflict',
        `Stripe refused the company’s details, so nothing was sold. ${error.message}`,
      );
    });
}
