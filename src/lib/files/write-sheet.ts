import Papa from 'papaparse';

/** CSV that Excel opens as UTF-8. A cell that it would run as a formula gets a leading apostrophe. */
export function writeSheet(rows: string[][]): string {
  return `\ufeff${Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}
