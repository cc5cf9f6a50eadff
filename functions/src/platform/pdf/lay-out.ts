import bidiFactory from 'bidi-js';
import { LineBreaker } from 'linebreak';
import type { Run } from '#domain/pdf/document.ts';
import { fontsFor } from './fonts.ts';
import type { Face } from './theme.ts';

/** A stretch of one font and one direction. */
export interface Piece {
  text: string;
  font: string;
  link: string | undefined;
  width: number;
}

type Measure = (text: string, font: string) => number;

const bidi = bidiFactory();
/** The font reader turns these scripts round by itself, once it has joined their letters. */
const TURNED = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

/**
 * Breaks a paragraph into lines, each with its pieces from left to right. PDFKit's own wrapping would break a word
 * wherever the font changes, and knows nothing of text that runs from right to left.
 */
export function layOut(
  runs: Run[],
  face: Face,
  width: number,
  measure: Measure,
): { lines: Piece[][]; isRightToLeft: boolean } {
  const text = runs.map((run) => run.text).join('');
  const fonts = runs.flatMap((run) =>
    run.text.split(/( )/).flatMap((word) => fontsFor(word, run.style ?? face)),
  );
  const links = runs.flatMap((run) => Array<string | undefined>(run.text.length).fill(run.link));
  const embedding = bidi.getEmbeddingLevels(text);
  const { levels } = embedding;

  function piecesOf(start: number, end: number): (Piece & { level: number })[] {
    const pieces = [];
    for (let from = start, to = start + 1; from < end; to++) {
      if (to < end && [fonts, links, levels].every((each) => each[to] === each[from])) continue;
      const [font = '', level = 0] = [fonts[from], levels[from]];
      const shown = facing(text.slice(from, to), level);
      pieces.push({ text: shown, font, link: links[from], level, width: measure(shown, font) });
      from = to;
    }
    return pieces;
  }

  const widthOf = (start: number, end: number): number =>
    piecesOf(start, end).reduce((sum, piece) => sum + piece.width, 0);
  const lessSpaces = (start: number, end: number): number => start + text.slice(start, end).trimEnd().length;

  const lines: Piece[][] = [];
  let [lineStart, used] = [0, 0];
  const add = (start: number, end: number): void => {
    if (used > 0 && used + widthOf(start, lessSpaces(start, end)) > width) {
      lines.push(inReadingOrder(piecesOf(lineStart, lessSpaces(lineStart, start))));
      [lineStart, used] = [start, 0];
    }
    used += widthOf(start, end);
  };
  for (const { position: end, substring } of new LineBreaker(text)) {
    const start = end - substring.length;
    if (widthOf(start, lessSpaces(start, end)) <= width) add(start, end);
    else
      for (const { index, 0: letter } of substring.matchAll(/[^]\p{M}*/gu))
        add(start + index, start + index + letter.length);
  }
  lines.push(inReadingOrder(piecesOf(lineStart, lessSpaces(lineStart, text.length))));
  return { lines, isRightToLeft: embedding.paragraphs[0]?.level === 1 };
}

/** An odd level runs from right to left, and has its brackets mirrored. */
function facing(text: string, level: number): string {
  const isRightToLeft = level % 2 === 1;
  const letters = [...text].map((letter) => (isRightToLeft && bidi.getMirroredCharacter(letter)) || letter);
  return (isRightToLeft === TURNED.test(text) ? letters : letters.reverse()).join('');
}

/** The pieces of a level run its way, and each deeper stretch among them is put in order within itself. */
function inReadingOrder<Item extends { level: number }>(pieces: Item[], level = 0): Item[] {
  const groups: Item[][] = [];
  let deeper: Item[] | undefined;
  for (const piece of pieces) {
    if (piece.level === level) {
      groups.push([piece]);
      deeper = undefined;
    } else if (deeper) deeper.push(piece);
    else groups.push((deeper = [piece]));
  }
  const ordered = groups.map((group) => (group.length > 1 ? inReadingOrder(group, level + 1) : group));
  return (level % 2 === 1 ? ordered.reverse() : ordered).flat();
}
