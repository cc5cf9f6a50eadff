import { COLOUR, PICTURES } from '#business';
import type { PdfDocument } from '#domain/pdf/document.ts';
import { PILLARS } from '#domain/site/pillars.ts';
import { setText } from './text.ts';
import { MARGIN } from './theme.ts';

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

  const sheet = { pdf, scale: 1 };
  pdf.y = MARGIN;
  if (PICTURES.logo) pdf.image(Buffer.from(PICTURES.logo.png, 'base64'), MARGIN, MARGIN, { fit: [180, 36] });
  else setText(sheet, author, { face: 'heading', size: 15 });
  pdf.y = 200;
  setText(sheet, title, { width: 420, face: 'heading', size: 42, gap: 16 });
  setText(sheet, subtitle, { width: 380, size: 15, colour: COLOUR.muted });
}
