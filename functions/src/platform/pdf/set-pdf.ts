import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { COLOUR, LOCALE, PAPER } from '#business';
import type { PdfDocument } from '#domain/pdf/document.ts';
import { drawRule, setBlock } from './blocks.ts';
import { drawCover } from './cover.ts';
import { setText, type Sheet } from './text.ts';
import { FONT, MARGIN } from './theme.ts';

export interface SetPdf {
  bytes: Buffer;
  pages: number;
}

const SMALLEST_SCALE = 0.45;
const PORTRAIT = 84;

/** A route goes through `pdfReply`, which loads this on first use. */
export async function setPdf(document: PdfDocument, scale = 1): Promise<SetPdf> {
  const { title, author, layout, blocks } = document;
  const pdf = new PDFDocument({
    size: PAPER,
    margins: { top: 60, bottom: 60, left: MARGIN, right: MARGIN },
    font: FONT.text,
    bufferPages: true,
    lang: LOCALE,
    displayTitle: true,
    info: { Title: title, Author: author },
  });
  if (layout === 'workbook') {
    drawCover(pdf, document);
    pdf.addPage();
  } else setTitle({ pdf, scale }, document);
  for (const block of blocks) setBlock({ pdf, scale, onePage: layout === 'sheet' }, block);

  const pages = pdf.bufferedPageRange().count;
  if (layout === 'sheet' && pages > 1 && scale > SMALLEST_SCALE) return setPdf(document, scale - 0.1);
  if (layout !== 'sheet') numberPages(pdf, document);
  pdf.end();
  return { bytes: await buffer(pdf), pages };
}

function setTitle(sheet: Sheet, { title, subtitle = '', portrait }: PdfDocument): void {
  const { pdf } = sheet;
  const side = portrait && drawPortrait(pdf, portrait) ? PORTRAIT : 0;
  const width = pdf.page.width - 2 * MARGIN - side * 1.2;
  setText(sheet, title, { width, face: 'heading', size: 32, gap: 2 });
  setText(sheet, subtitle, { width, size: 13, colour: COLOUR.muted });
  const foot = Math.max(pdf.y, pdf.page.margins.top + side) + 14;
  drawRule(pdf, foot);
  pdf.y = foot + 18;
}

/** A picture that is not a sound JPEG is left out, since the document is still of use without it. */
function drawPortrait(pdf: PDFKit.PDFDocument, dataUrl: string): boolean {
  if (!dataUrl.startsWith('data:image/jpeg;base64,')) return false;
  const [x, y, radius] = [pdf.page.width - MARGIN - PORTRAIT, pdf.y, PORTRAIT / 2];
  pdf
    .save()
    .circle(x + radius, y + radius, radius)
    .clip();
  try {
    pdf.image(dataUrl, x, y, { cover: [PORTRAIT, PORTRAIT] });
    return true;
  } catch {
    return false;
  } finally {
    pdf.restore().y = y;
  }
}

function numberPages(pdf: PDFKit.PDFDocument, { title, author, layout }: PdfDocument): void {
  for (let page = layout === 'workbook' ? 1 : 0; page < pdf.bufferedPageRange().count; page++) {
    pdf.switchToPage(page);
    // Text below the margin would otherwise start a new page.
    pdf.page.margins.bottom = 0;
    const y = (pdf.y = pdf.page.height - 38);
    const footer = `${title} · ${author}`.replace(/(?<=^.{95}).+/u, '…');
    setText({ pdf, scale: 1 }, footer, { size: 8.5, colour: COLOUR.muted });
    pdf.font(FONT.text).text(String(page + 1), MARGIN, y, { align: 'right' });
  }
}
