import type { PdfDocument } from '#domain/pdf/document.ts';
import { COLOUR } from '#domain/site/colours.ts';
import { PILLARS } from '#domain/site/pillars.ts';
import { FONT, MARGIN } from './theme.ts';

const SWEEP = { heart: 0.86, mind: 0.78, spirit: 0.68 };

export function drawCover(pdf: PDFKit.PDFDocument, { title, subtitle = '', author }: PdfDocument): void {
  const { width, height } = pdf.page;
  pdf.rect(0, 0, width, height).fill(COLOUR.paper);

  const [x, y] = [width - 190, height - 210];
  PILLARS.forEach((pillar, index) => {
    const radius = 150 - index * 26;
    const angle = 2 * Math.PI * SWEEP[pillar];
    const end = `${x + radius * Math.sin(angle)} ${y - radius * Math.cos(angle)}`;
    pdf.lineWidth(9).lineCap('round').circle(x, y, radius).stroke(COLOUR.wash);
    pdf.path(`M ${x} ${y - radius} A ${radius} ${radius} 0 1 1 ${end}`).stroke(COLOUR[pillar]);
  });

  pdf.font(FONT.heading).fontSize(15).fillColor(COLOUR.ink).text(author, MARGIN, MARGIN);
  pdf.fontSize(42).text(title, MARGIN, 200, { width: 420 }).moveDown(0.4);
  pdf.font(FONT.text).fontSize(15).fillColor(COLOUR.muted).text(subtitle, { width: 380, lineGap: 5 });
}
