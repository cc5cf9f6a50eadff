import type { PdfDocument } from '#domain/pdf/document.ts';
import { fileReply } from '../http/file-reply.ts';

/** For a route with `reply: rawReply('application/pdf')`. The file is named after the title, unless `name` is given. */
export async function pdfReply(document: PdfDocument, name = document.title): Promise<Response> {
  const { setPdf } = await import('./set-pdf.ts');
  const { bytes } = await setPdf(document);
  return fileReply(new Uint8Array(bytes), { name, extension: 'pdf', type: 'application/pdf' });
}
