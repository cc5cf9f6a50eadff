import type { Content } from '#domain/catalogue/open-content.ts';
import type { AgreementText } from '#domain/coaching/agreements/agreement.ts';
import { frontMatter, writtenText } from '#domain/content/written.ts';
import { readMarkdownFolder } from './markdown-folder.ts';

export function readAgreements({ facts }: Content): AgreementText[] {
  return readMarkdownFolder('agreements', frontMatter({ title: writtenText }), facts).map(({ id, fields }) => ({ id, ...fields }));
}
