import type { APIRoute, GetStaticPaths } from 'astro';
import * as z from 'zod';
import { parseMarkdown } from '#domain/content/front-matter.ts';
import { slugify } from '#domain/text/words.ts';
import { facts, site } from '#site/content.ts';
import { markdownPdf } from '#tooling/pdf/markdown-pdf.ts';

const files = import.meta.glob<string>('/content/downloads/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const coverSchema = z.strictObject({ title: z.string(), subtitle: z.string().default('') });

export const getStaticPaths: GetStaticPaths = () =>
  Object.entries(files).map(([path, text]) => ({
    params: { name: slugify(path.replace(/^.*\/|\.md$/g, '')) },
    props: { file: path.slice(1), text },
  }));

export const GET: APIRoute<{ file: string; text: string }> = async ({ props: { file, text } }) => {
  const { fields, body } = parseMarkdown(file, text, coverSchema, facts);
  const pdf = await markdownPdf(file, { ...fields, brand: site.name }, body);
  return new Response(new Uint8Array(pdf), { headers: { 'Content-Type': 'application/pdf' } });
};
