export type DateOrder = 'day-first' | 'month-first';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const IN_FIGURES = /^(\d{1,2})[/.-](\d{1,2})[/.-](\d{4}|\d{2})(?!\d)/;
/** A spreadsheet that has lost a cell's format shows the days since this one. */
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

function partsOf(text: string, order: DateOrder): (string | number | undefined)[] {
  const yearFirst = /^(\d{4})[/.-](\d{1,2})[/.-](\d{1,2})(?!\d)/.exec(text);
  if (yearFirst) return yearFirst.slice(1);
  const [, first, second, year] = IN_FIGURES.exec(text) ?? [];
  if (year) return order === 'day-first' ? [year, second, first] : [year, first, second];
  const month = MONTHS.findIndex((name) => text.toLowerCase().includes(name)) + 1;
  const [one = '', other] = text.replace(/\d+:[\d:]+/, '').match(/\d+/g) ?? [];
  return month === 0 ? [] : one.length === 4 ? [one, month, other] : [other, month, one];
}

/** The day in a cell, as `2026-03-05`, however a spreadsheet or another product wrote it. Any time is dropped. */
export function readDay(text: string, order: DateOrder): string | undefined {
  if (/^\d{5}([.,]\d+)?$/.test(text))
    return new Date(SPREADSHEET_EPOCH + parseInt(text) * 864e5).toISOString().slice(0, 10);
  const [year = NaN, month = NaN, day = NaN] = partsOf(text, order).map(Number);
  const date = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day));
  const isReal = date.getUTCMonth() === month - 1 && date.getUTCDate() === day && year < 10_000;
  return isReal ? date.toISOString().slice(0, 10) : undefined;
}

/** Nothing, if a column has dates such as 03/04/2025 and none that shows which figure is the month. */
export function orderOf(column: string[]): DateOrder | undefined {
  const pairs = column.map((text) => IN_FIGURES.exec(text)?.slice(1, 3).map(Number)).filter((pair) => !!pair);
  const [dayFirst, monthFirst] = [0, 1].map((at) => pairs.some((pair) => (pair[at] ?? 0) > 12));
  if (dayFirst !== monthFirst) return dayFirst ? 'day-first' : 'month-first';
  return pairs.every(([first, second]) => first === second) ? 'day-first' : undefined;
}
