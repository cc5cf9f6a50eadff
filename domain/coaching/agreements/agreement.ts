import * as z from 'zod';
import type { Block, PdfDocument } from '#domain/pdf/document.ts';
import { PARTIES, partiesTo, type Party } from './parties.ts';
import { clauseSchema } from './template.ts';

export const partySchema = z.enum(Object.keys(PARTIES) as Party[]);

export const signatureSchema = z.object({
  party: partySchema,
  /** As it was typed. */
  name: z.string(),
  /** The account that typed it. */
  signerId: z.string(),
  at: z.date(),
});
export type Signature = z.output<typeof signatureSchema>;

/** What is signed. The client signs first, and from then on it never changes. */
export const wordingSchema = z.object({
  title: z.string(),
  clauses: z.array(clauseSchema),
  /** The SHA-256 of the title and each line of the clauses, joined by line feeds. */
  fingerprint: z.string(),
  /** The names that it was filled in with. */
  coach: z.string(),
  company: z.string().nullable(),
});

export const agreementSchema = wordingSchema.extend({
  memberId: z.string(),
  /** The id of its step or, where it has none, of the purchase that asked for it. */
  askedBy: z.string(),
  templateId: z.string(),
  engagementId: z.string().nullable(),
  companyId: z.string().nullable(),
  /** The member's, which it follows until a coach has signed, so that a desk can find it. */
  coachId: z.string().nullable(),
  /** They are only ever added to. */
  signatures: z.array(signatureSchema),
  /** When the client signed. */
  signedAt: z.date(),
});
export type Agreement = z.output<typeof agreementSchema>;

/** The same on every copy, wherever its reader is. */
const inUtc = (at: Date): string => `${at.toISOString().slice(0, 19).replace('T', ' at ')} UTC`;

export function agreementPdf(agreement: Agreement, business: string, reference: string): PdfDocument {
  const { title, clauses, company, signatures, fingerprint } = agreement;
  const sides = { client: '', coach: `, for ${business}`, sponsor: `, for ${company}` };
  const signed = partiesTo(agreement).flatMap((party): Block[] => {
    const signature = signatures.find((one) => one.party === party);
    const side = `${PARTIES[party]}${sides[party]}`;
    // A name has a line to itself, so that one written from right to left is not mixed with a date.
    return signature
      ? [
          { type: 'subheading', text: signature.name },
          { type: 'note', text: `${side}. Signed by typed name on ${inUtc(signature.at)}.` },
        ]
      : [
          { type: 'subheading', text: 'Not signed' },
          { type: 'note', text: `${side}.` },
        ];
  });
  return {
    title,
    subtitle: business,
    author: business,
    layout: 'report',
    blocks: [
      ...clauses,
      { type: 'heading', text: 'Signatures' },
      ...signed,
      { type: 'note', text: `Reference: ${reference}\nFingerprint of the text (SHA-256):\n${fingerprint}` },
    ],
  };
}
