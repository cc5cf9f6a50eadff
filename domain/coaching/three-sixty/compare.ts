import * as z from 'zod';
import { sameWords } from '#domain/text/words.ts';
import { figuresSchema, reportSchema, statementSchema, themeSchema, type Report } from './report.ts';

const first = figuresSchema.nullable();

export const comparedSchema = reportSchema.extend({
  themes: z.array(themeSchema.extend({ first, statements: z.array(statementSchema.extend({ first })) })),
});

/** A statement is set beside the first round's if it is worded alike, and a theme if all of its statements are. */
export function compare(report: Report, earlier: Report | undefined): z.output<typeof comparedSchema> {
  const themes = earlier?.themes ?? [];
  const statements = themes.flatMap((theme) => theme.statements);
  return {
    ...report,
    themes: report.themes.map((theme) => ({
      ...theme,
      first:
        themes.find(
          (one) =>
            one.statements.length === theme.statements.length &&
            one.statements.every(({ text }) => theme.statements.some((now) => sameWords(now.text, text))),
        ) ?? null,
      statements: theme.statements.map((statement) => ({
        ...statement,
        first: statements.find(({ text }) => sameWords(text, statement.text)) ?? null,
      })),
    })),
  };
}
