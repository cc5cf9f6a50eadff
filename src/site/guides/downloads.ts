import { ContentError } from '#domain/content/content-error.ts';
import { downloadSchema, guideSchema } from '#domain/site/guides.ts';
import { isOffered } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { readMarkdownFolder, type MarkdownFile } from '#tooling/content/markdown-folder.ts';
import { markdownPdf, type SetPdf } from '#tooling/pdf/markdown-pdf.ts';
import { facts, site } from '../content.ts';

// The result is not needed. Importing the files makes an edit to one reload this module under `npm run dev`.
import.meta.glob('/content/{guides,downloads}/*.md', { query: '?raw', eager: true });

const guideFiles = isOffered(paths.guides) ? readMarkdownFolder('guides', guideSchema, facts) : [];
const otherFiles = readMarkdownFolder('downloads', downloadSchema, facts);

for (const { id, file } of guideFiles) {
  const twin = otherFiles.find((other) => other.id === id);
  if (twin)
    throw new ContentError(`${file} and ${twin.file} would both be ${paths.download(id)}; rename one.`);
}

async function withPdf<Fields extends { title: string }>(
  { id, file, fields, body }: MarkdownFile<Fields>,
  subtitle: string,
): Promise<Fields & SetPdf & { id: string }> {
  return {
    ...fields,
    id,
    ...(await markdownPdf(file, { title: fields.title, subtitle, brand: site.name }, body)),
  };
}

/** Featured ones first. */
export const guides = (
  await Promise.all(guideFiles.map((guide) => withPdf(guide, guide.fields.description)))
).sort((a, b) => Number(b.featured) - Number(a.featured));

export const downloads = [
  ...guides,
  ...(await Promise.all(otherFiles.map((other) => withPdf(other, other.fields.subtitle)))),
];

export type Guide = (typeof guides)[number];
