import * as z from 'zod';
import {
  agreementPdf,
  partySchema,
  signatureSchema,
  wordingSchema,
  type Agreement,
} from '#domain/coaching/agreements/agreement.ts';
import { yetToSign } from '#domain/coaching/agreements/parties.ts';
import { ApiError } from '#domain/errors.ts';
import type { PdfDocument } from '#domain/pdf/document.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { pdfReply } from '#platform/pdf/pdf-reply.ts';
import { agreementAt } from './collections.ts';
import { hasSponsorGone } from './sponsorship.ts';

/** Every party is shown the same, and nobody's id. */
export const agreementView = wordingSchema.extend({
  signatures: z.array(signatureSchema.omit({ signerId: true })),
  /** It leaves out a sponsor that has gone. */
  waitsFor: z.array(partySchema),
});

export const agreementRow = agreementView
  .pick({ title: true, signatures: true, waitsFor: true })
  .extend({ id: z.string() });

export async function viewAgreement(
  dependencies: Dependencies,
  agreement: Agreement,
): Promise<z.input<typeof agreementView>> {
  const hasGone = await hasSponsorGone(dependencies, agreement);
  return { ...agreement, waitsFor: yetToSign(agreement).filter((party) => party !== 'sponsor' || !hasGone) };
}

export function pdfOf({ db, catalogue }: Dependencies, agreement: Agreement): PdfDocument {
  return agreementPdf(agreement, catalogue.site.name, agreementAt(db, agreement).path);
}

export function agreementFile(dependencies: Dependencies, agreement: Agreement): Promise<Response> {
  if (agreement.signatures.length === 0) throw new ApiError('conflict', 'The PDF is made once it is signed.');
  return pdfReply(pdfOf(dependencies, agreement));
}
