import { COLOUR } from '#business';
import type { RichText, Run } from '#domain/pdf/document.ts';
import { layOut } from './lay-out.ts';
import { FONT, MARGIN, type Face } from './theme.ts';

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

/** The fonts have no emoji, and a missing one is better than an empty box. */
const EMOJI = /(?![©®™])[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]|\u200D|\uFE0F/gu;

/** How far below the top of a line its letters stand, as a share of their size. Every font is set on this one line. */
const BASELINE = 0.95;

export function setText({ pdf, scale }: Sheet, text: RichText, style: TextStyle = {}): void {
  const {
    gap = 0,
    x = MARGIN,
    width = pdf.page.width - MARGIN - x,
    face = 'text',
    colour = COLOUR.ink,
  } = style;
  const size = (style.size ?? 11) * scale;
  const height = pdf.font(FONT[face]).fontSize(size).currentLineHeight(true);
  const measure = (piece: string, font: string): number => pdf.font(font).widthOfString(piece);

  for (const paragraph of linesOf(typeof text === 'string' ? [{ text }] : text)) {
    if (paragraph.every((run) => !run.text)) {
      pdf.y += 9 * scale;
      continue;
    }
    const { lines, isRightToLeft } = layOut(paragraph, face, width, measure);
    for (const pieces of lines) {
      if (pdf.y + height > pdf.page.maxY()) pdf.addPage();
      const top = pdf.y;
      const spare = width - pieces.reduce((sum, piece) => sum + piece.width, 0);
      // A name or a heading keeps its place, and running text starts from its own side.
      let left = x + (isRightToLeft && lines.length > 1 ? spare : 0);
      for (const { text: words, font, link, width: advance } of pieces) {
        pdf
          .font(font)
          .fillColor(colour)
          .text(words, left, top + BASELINE * size, { lineBreak: false, baseline: 'alphabetic' });
        if (link)
          pdf
            .rect(left, top + 1.1 * size, advance, 0.5)
            .fill(colour)
            .link(left, top, advance, height, link);
        left += advance;
      }
      pdf.y = top + height + 4 * scale;
    }
  }
  pdf.x = x;
  pdf.y += gap * scale;
}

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
    .replace(/(?!\u200C)\p{Cf}/gu, '')
    .replace(/\s*[\r\n]\s*\n/g, '\n\n')
    .replace(/(?!\n)\p{Cc}/gu, ' ');
}
