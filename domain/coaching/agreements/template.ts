import * as z from 'zod';
import { fillFacts } from '#domain/content/facts.ts';
import { frontMatter, writtenText } from '#domain/content/written.ts';

/** What an agreement can quote besides the site's facts. They are filled in for each client. */
export const BLANKS = ['client', 'coach', 'sponsor', 'coaching', 'startDate', 'endDate'] as const;
export type Blanks = Record<(typeof BLANKS)[number], string>;

/** In characters. Each signed agreement keeps its own copy, in one document. */
export const LONGEST_AGREEMENT = 60_000;

/** The fields of a file in `content/agreements/`. Its body is what is signed. */
export const templateSchema = frontMatter({
  title: writtenText.describe(
    'In the text below, write {client}, {coach}, {coaching}, {startDate} or {endDate}. A paragraph that ends in {if sponsor} is there only when a company sponsors the client, and can name it as {sponsor}.',
  ),
});

const text = z.array(z.object({ text: z.string(), style: z.enum(['bold', 'italic']).optional() }));

/** The part of a PDF's blocks that an agreement can have. Nothing in one is read as markup. */
export const clauseSchema = z.union([
  z.object({ type: z.enum(['heading', 'subheading', 'paragraph', 'quote']), text }),
  z.object({ type: z.literal('list'), items: z.array(z.object({ text })), start: z.int().optional() }),
]);
export type Clause = z.output<typeof clauseSchema>;

export interface AgreementTemplate {
  id: string;
  title: string;
  /** Its wording for a client who has no sponsor, and for one who has. */
  alone: Clause[];
  sponsored: Clause[];
}

/** The Markdown has been read by now, so a name stays text whatever is in it. */
export function fillIn(clauses: Clause[], blanks: Blanks): Clause[] {
  const filled = (runs: z.output<typeof text>): z.output<typeof text> =>
    runs.map((run) => ({ ...run, text: fillFacts(run.text, blanks, () => undefined) }));
  return clauses.map((clause) =>
    clause.type === 'list'
      ? { ...clause, items: clause.items.map((item) => ({ text: filled(item.text) })) }
      : { ...clause, text: filled(clause.text) },
  );
}

/** A line for each heading, paragraph and item of a list. */
export function linesOf(clauses: Clause[]): string[] {
  return clauses
    .flatMap((clause): { text: z.output<typeof text> }[] =>
      clause.type === 'list' ? clause.items : [clause],
    )
    .map((line) => line.text.map((run) => run.text).join(''));
}
