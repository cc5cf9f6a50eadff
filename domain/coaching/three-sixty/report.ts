// Every figure about colleagues is worked out from cells: the ratings that one set of people gave one statement.
// No rating is in two cells, and no cell has fewer than three. So however figures are added or subtracted, the most
// that comes out is a cell's own average.
import * as z from 'zod';
import type { ThreeSixty } from './questionnaire.ts';
import { FEWEST_IN_AN_AVERAGE, GROUPS, TOP_RATING, type Group } from './rules.ts';
import type { Ratings, Sheet } from './sheet.ts';

const figure = z.number().nullable();
/** `others` never includes a manager who is shown alone. */
export const figuresSchema = z.object({ self: figure, others: figure, manager: figure });
export type Figures = z.output<typeof figuresSchema>;

export const statementSchema = figuresSchema.extend({ text: z.string() });
export const themeSchema = figuresSchema.extend({
  title: z.string(),
  groups: z.array(z.object({ group: z.enum(Object.keys(GROUPS) as Group[]), average: z.number() })),
  statements: z.array(statementSchema),
});

export const reportSchema = z.object({
  themes: z.array(themeSchema),
  comments: z.array(z.object({ question: z.string(), answers: z.array(z.string()) })),
});
export type Report = z.output<typeof reportSchema>;

interface Cell {
  sum: number;
  count: number;
}

const pooled = (sheets: Sheet[]): Sheet[] => sheets.filter(({ group }) => group !== 'alone');

export const isEnough = (sheets: Sheet[]): boolean => pooled(sheets).length >= FEWEST_IN_AN_AVERAGE;

const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

function mean(values: (number | null | undefined)[]): number | null {
  const known = values.filter((value) => typeof value === 'number');
  return known.length > 0 ? Math.round((10 * total(known)) / known.length) / 10 : null;
}

/** An average of exactly 1 or 5 would be everybody's answer, so it counts as though one of them had been a mark off. */
function cellOf(sheets: Sheet[], statement: number): Cell | undefined {
  const ratings = sheets.flatMap(({ ratings }) => ratings[statement] ?? []);
  const count = ratings.length;
  if (count < FEWEST_IN_AN_AVERAGE) return undefined;
  return { count, sum: Math.min(Math.max(total(ratings), count + 1), TOP_RATING * count - 1) };
}

function averageOf(cells: (Cell | undefined)[]): number | null {
  const known = cells.filter((cell) => cell !== undefined);
  return known.length > 0
    ? total(known.map(({ sum }) => sum)) / total(known.map(({ count }) => count))
    : null;
}

/** A group that is too small joins the rest. If those are still too few, so does the smallest that is left. */
function divide(sheets: Sheet[]): { group: Group; sheets: Sheet[] }[] {
  const standing = (['peer', 'report'] as const)
    .map((group) => ({ group, sheets: sheets.filter((sheet) => sheet.group === group) }))
    .filter((one) => isEnough(one.sheets))
    .sort((a, b) => b.sheets.length - a.sheets.length);
  const rest = (): Sheet[] => sheets.filter((sheet) => standing.every(({ group }) => group !== sheet.group));
  if (rest().length === 0) return standing;
  if (!isEnough(rest())) standing.pop();
  return [...standing, { group: 'rest', sheets: rest() }];
}

/** `placeOf` gives a comment its place among the others, from its words alone. */
export function makeReport(
  { themes, questions }: Pick<ThreeSixty, 'themes' | 'questions'>,
  self: Ratings,
  sheets: Sheet[],
  placeOf: (comment: string) => string,
): Report {
  const manager = sheets.find(({ group }) => group === 'alone');
  const everybody = pooled(sheets);
  const groups = divide(everybody);
  let next = 0;
  return {
    themes: themes.map(({ title, statements: texts }) => {
      const asked = texts.map((text) => ({ text, index: next++ }));
      const shown = asked.filter(({ index }) => cellOf(everybody, index));
      // If one group's figure had to be left out, the total less the others would give it.
      const isDivided =
        groups.length > 1 && groups.every((one) => shown.every(({ index }) => cellOf(one.sheets, index)));
      const sets = isDivided ? groups.map((one) => one.sheets) : [everybody];
      const exact = asked.map(({ text, index }) => ({
        text,
        self: self[index] ?? null,
        others: averageOf(sets.map((set) => cellOf(set, index))),
        manager: manager?.ratings[index] ?? null,
      }));
      return {
        title,
        self: mean(exact.map((one) => one.self)),
        others: mean(exact.map((one) => one.others)),
        manager: mean(exact.map((one) => one.manager)),
        groups: (isDivided ? groups : []).flatMap(({ group, sheets }) => {
          const average = mean(shown.map(({ index }) => averageOf([cellOf(sheets, index)])));
          return average === null ? [] : { group, average };
        }),
        statements: exact.map((one) => ({ ...one, others: mean([one.others]) })),
      };
    }),
    comments: questions.map((question, index) => ({
      question,
      answers: (isEnough(sheets) ? sheets : [])
        .flatMap(({ comments }) => comments[index] || [])
        .sort((a, b) => placeOf(a).localeCompare(placeOf(b))),
    })),
  };
}
