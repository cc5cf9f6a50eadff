import { buffer } from 'node:stream/consumers';
import { marked, type MarkedToken, type Token, type Tokens } from 'marked';
import PDFDocument from 'pdfkit';
import { ContentError } from '#domain/content/parse-yaml.ts';
import { drawCover, type Cover } from './cover.ts';
import { COLOUR, FONT, MARGIN } from './theme.ts';

type Pdf = PDFKit.PDFDocument;

export interface SetPdf {
  bytes: Buffer;
  pages: number;
}

/**
 * Sets Markdown as an A4 workbook. `##` starts a page, a `- [ ]` item gets a box to tick,
 * and a rule (`---`) leaves ruled lines to write on.
 */
export async function markdownPdf(file: string, cover: Cover, markdown: string): Promise<SetPdf> {
  const pdf = new PDFDocument({
    size: 'A4',
    margins: { top: 60, bottom: 60, left: MARGIN, right: MARGIN },
    font: FONT.text,
    bufferPages: true,
    lang: 'en-GB',
    displayTitle: true,
    info: { Title: cover.title, Author: cover.brand },
  });
  drawCover(pdf, cover);
  pdf.addPage();
  for (const block of marked.lexer(markdown)) setBlock(pdf, file, block as MarkedToken);
  numberPages(pdf, cover);
  const pages = pdf.bufferedPageRange().count;
  pdf.end();
  return { bytes: await buffer(pdf), pages };
}

function setBlock(pdf: Pdf, file: string, block: MarkedToken): void {
  switch (block.type) {
    case 'heading':
      return setHeading(pdf, block);
    case 'paragraph':
      return setText(pdf, block.tokens, { gap: 9 });
    case 'blockquote':
      return setText(pdf, block.tokens, { indent: 20, gap: 12, font: FONT.heading, size: 14 });
    case 'list':
      return setList(pdf, block);
    case 'hr':
      return setWritingLines(pdf);
    case 'space':
    case 'def':
      return;
    default:
      throw new ContentError(
        `${file}: a PDF cannot show this ${block.type}; use a list or plain text: ${block.raw.slice(0, 60)}`,
      );
  }
}

function setHeading(pdf: Pdf, heading: Tokens.Heading): void {
  const isChapter = heading.depth <= 2;
  if (isChapter && pdf.y > pdf.page.margins.top) pdf.addPage();
  if (isChapter) pdf.outline.addItem(heading.text);
  else makeRoom(pdf, 100).y += 8;
  setText(pdf, heading.tokens, { font: FONT.heading, size: isChapter ? 26 : 15, gap: isChapter ? 14 : 4 });
}

function setList(pdf: Pdf, list: Tokens.List): void {
  list.items.forEach((item, index) => {
    const { y } = makeRoom(pdf, 20);
    if (item.task)
      pdf
        .lineWidth(0.8)
        .roundedRect(MARGIN, y + 2, 9, 9, 2)
        .stroke(COLOUR.muted);
    else {
      const marker = list.ordered ? `${Number(list.start) + index}.` : '•';
      pdf.font(FONT.bold).fontSize(11).fillColor(COLOUR.heart).text(marker, MARGIN, y, { lineBreak: false });
    }
    pdf.y = y;
    setText(pdf, item.tokens, { indent: 20, gap: 4 });
  });
  pdf.y += 6;
}

/** Three lines. At the foot of a page, fewer that reach into the margin are better than parting them from their question. */
function setWritingLines(pdf: Pdf): void {
  const spacing = 23;
  const foot = pdf.page.maxY() + spacing / 2;
  if (pdf.y + spacing - 8 > foot) pdf.addPage();
  const lines = [1, 2, 3].map((line) => pdf.y + line * spacing - 8);
  for (const y of lines.filter((line) => line <= foot)) {
    pdf
      .lineWidth(0.6)
      .moveTo(MARGIN, y)
      .lineTo(pdf.page.width - MARGIN, y)
      .stroke(COLOUR.line);
  }
  pdf.y += 3 * spacing + 8;
}

interface TextStyle {
  gap: number;
  indent?: number;
  font?: string;
  size?: number;
}

function setText(
  pdf: Pdf,
  tokens: Token[],
  { gap, indent = 0, font = FONT.text, size = 11 }: TextStyle,
): void {
  const runs = runsOf(tokens, font, null);
  pdf.x = MARGIN + indent;
  runs.forEach((run, index) => {
    pdf.font(run.font).fontSize(size).fillColor(COLOUR.ink);
    pdf.text(run.text, {
      continued: index < runs.length - 1,
      lineGap: 4,
      link: run.link,
      underline: !!run.link,
    });
  });
  pdf.y += gap;
}

interface Run {
  text: string;
  font: string;
  link: string | null;
}

function runsOf(tokens: Token[], font: string, link: string | null): Run[] {
  return (tokens as MarkedToken[]).flatMap((token) => {
    if (token.type === 'strong') return runsOf(token.tokens, FONT.bold, link);
    if (token.type === 'em') return runsOf(token.tokens, FONT.italic, link);
    if (token.type === 'link') return runsOf(token.tokens, font, token.href);
    if (token.type === 'br') return [{ text: '\n', font, link }];
    if ('tokens' in token && token.tokens) return runsOf(token.tokens, font, link);
    return 'text' in token ? [{ text: token.text.replaceAll('\n', ' '), font, link }] : [];
  });
}

function makeRoom(pdf: Pdf, height: number): Pdf {
  return pdf.y + height > pdf.page.maxY() ? pdf.addPage() : pdf;
}

function numberPages(pdf: Pdf, { title, brand }: Cover): void {
  for (let page = 1; page < pdf.bufferedPageRange().count; page++) {
    pdf.switchToPage(page);
    // Text below the margin would otherwise start a new page.
    pdf.page.margins.bottom = 0;
    const y = pdf.page.height - 38;
    pdf.font(FONT.text).fontSize(8.5).fillColor(COLOUR.muted).text(`${title} · ${brand}`, MARGIN, y);
    pdf.text(String(page + 1), MARGIN, y, { align: 'right' });
  }
}
