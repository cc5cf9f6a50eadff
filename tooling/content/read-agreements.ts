import { marked, type MarkedToken, type Token } from 'marked';
import type { Content } from '#domain/catalogue/open-content.ts';
import { BLANKS, linesOf, LONGEST_AGREEMENT, templateSchema, type AgreementTemplate, type Clause } from '#domain/coaching/agreements/template.ts';
import { linesThatHold } from '#domain/content/conditions.ts';
import { ContentError } from '#domain/content/content-error.ts';
import type { Run } from '#domain/pdf/document.ts';
import { anyOf, formatCount } from '#domain/text/counts.ts';
import { slugify } from '#domain/text/words.ts';
import { runsOf } from '../pdf/runs.ts';
import { readMarkdownFolder, type MarkdownFile } from './markdown-folder.ts';

type Refuse = (problem: string) => never;

const UNSIGNABLE: Record<string, string> = { image: 'a picture', table: 'a table', code: 'indented or fenced code', html: 'HTML' };

function clausesOf(markdown: string, siteUrl: string, refuse: Refuse): Clause[] {
  const tokens = marked.lexer(markdown) as MarkedToken[];
  void marked.walkTokens(tokens, (token) => {
    const { type, raw, items = [] } = token as Token & { items?: { tokens: Token[] }[] };
    const isNested = items.some((item) => item.tokens.filter((one) => one.type !== 'space').length > 1);
    const what = UNSIGNABLE[type] ?? (isNested && 'a list with more than one paragraph in an item');
    if (what) refuse(`an agreement cannot hold ${what}; use headings, paragraphs and plain lists: ${raw.slice(0, 60)}`);
  });
  // An address is written out, so that it is on paper and under the fingerprint too.
  const textOf = (inline: Token[]): Omit<Run, 'link'>[] =>
    runsOf(inline).flatMap(({ link, ...run }, index, all) =>
      link && link !== all[index + 1]?.link && ![link, link.replace(/^(mailto:|https?:\/\/)/, '')].includes(run.text) ? [run, { text: ` (${URL.parse(link, siteUrl)?.href ?? link})` }] : run,
    );
  return tokens.flatMap((token): Clause | [] => {
    if (token.type === 'heading') return { type: token.depth <= 2 ? 'heading' : 'subheading', text: textOf(token.tokens) };
    if (token.type === 'paragraph') return { type: 'paragraph', text: textOf(token.tokens) };
    if (token.type === 'blockquote') return { type: 'quote', text: textOf(token.tokens) };
    if (token.type !== 'list') return [];
    return { type: 'list', items: token.items.map((item) => ({ text: textOf(item.tokens) })), ...(token.ordered && { start: Number(token.start) }) };
  });
}

/** A slip that prose could live with is refused here, since somebody would sign it. */
export function readAgreement(
  { id, file, fields: { title }, words }: Omit<MarkdownFile<{ title: string }>, 'body'>,
  { conditions, site }: Pick<Content, 'conditions' | 'site'>,
): AgreementTemplate {
  const refuse: Refuse = (problem) => {
    throw new ContentError(`${file}: ${problem}.`);
  };
  if (words.length > LONGEST_AGREEMENT) refuse(`an agreement can be at most ${formatCount(LONGEST_AGREEMENT)} characters`);
  for (const [written, name = ''] of words.matchAll(/\{if ([^}]+)\}/gi))
    if (!Object.hasOwn({ ...conditions, sponsor: true }, slugify(name))) refuse(`${written} is not known; for a sponsored client, write {if sponsor}`);

  const [alone = [], sponsored = []] = [false, true].map((sponsor) => clausesOf(linesThatHold(words, { ...conditions, sponsor }), site.url, refuse));
  const known = BLANKS.map((blank) => `{${blank}}`);
  for (const blank of linesOf(sponsored).join('\n').match(/\{[^{}\n]*\}/g) ?? [])
    if (!known.includes(blank)) refuse(`${blank} cannot be filled in; use ${anyOf(known)}`);
  if (linesOf(alone).join().includes('{sponsor}')) refuse('not every client has a sponsor, so end each line that has {sponsor} with {if sponsor}');
  if (alone.length === 0) refuse('write the agreement under its title');
  return { id, title, alone, sponsored };
}

export function readAgreements(content: Content): AgreementTemplate[] {
  return readMarkdownFolder('agreements', templateSchema, content.facts).map((file) => readAgreement(file, content));
}
