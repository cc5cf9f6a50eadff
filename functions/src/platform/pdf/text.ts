import type { RichText, Run } from '#domain/pdf/document.ts';
import { COLOUR } from '#domain/site/colours.ts';
import { EXTENDED_FONT, FONT, MARGIN, type Face } from './theme.ts';

export interface Sheet {
  pdf: PDFKit.PDFDocument;
  /** Below 1, type and spacing are set smaller. */
  scale: number;
  /** Nothing is moved to a new page just to keep it with what follows. */
  onePage?: boolean;
}

export interface TextStyle {
  gap?: number;
  x?: number;
  width?: number;
  face?: Face;
  size?: number;
  colour?: string;
}

const EXTENDED = /((?:(?![ıŒœ])[\u0100-\u024F\u1E00-\u1EFF])+)/;
/** The fonts have no emoji, and a missing one is better than an empty box. */
const EMOJI = /(?![©®™])[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]|\u200D|\uFE0F/gu;

export function setText({ pdf, scale }: Sheet, text: RichText, style: TextStyle = {}): void {
  const { gap = 0, x = MARGIN, width, face = 'text', size = 11, colour = COLOUR.ink } = style;
  for (const line of linesOf(typeof text === 'string' ? [{ text }] : text)) {
    const pieces = line.flatMap((run) =>
      run.text
        .split(EXTENDED)
        .map((piece, index) => ({
          ...run,
          piece,
          font: (index % 2 ? EXTENDED_FONT : FONT)[run.style ?? face],
        }))
        .filter(({ piece }) => piece),
    );
    pdf.x = x;
    if (pieces.length === 0) pdf.y += 9 * scale;
    pieces.forEach(({ piece, font, link }, index) => {
      pdf
        .font(font)
        .fontSize(size * scale)
        .fillColor(colour);
      pdf.text(piece, {
        ...(width && { width }),
        continued: index < pieces.length - 1,
        lineGap: 4 * scale,
        link: link ?? null,
        underline: Boolean(link),
      });
    });
  }
  pdf.y += gap * scale;
}

/** PDFKit loses its place at a line break inside continued text, so each line is set by itself. */
function linesOf(runs: Run[]): Run[][] {
  const lines: Run[][] = [[]];
  for (const run of runs) {
    printable(run.text)
      .split('\n')
      .forEach((text, index) => {
        if (index > 0) lines.push([]);
        lines.at(-1)?.push({ ...run, text });
      });
  }
  return lines;
}

function printable(text: string): string {
  return text
    .normalize('NFC')
    .replace(EMOJI, '')
    .replace(/\s*[\r\n]\s*\n/g, '\n\n')
    .replace(/(?!\n)\p{Cc}/gu, ' ');
}
