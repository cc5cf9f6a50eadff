import { existsSync } from 'node:fs';
import { dirname, posix } from 'node:path';
import { marked, type MarkedToken, type Tokens } from 'marked';
import { ContentError } from '#domain/content/content-error.ts';
import { partsOf } from '#domain/publishing/file-parts.ts';
import { onDisk } from './content-path.ts';

const EXAMPLE = '![What it shows](./images/photo.jpg)';

/** Every image must have alt text, and be a file beside the text so that the build can resize it. */
export function checkImages(file: string, text: string): void {
  if (!/!\[|<img/i.test(text)) return;
  const problems: string[] = [];
  void marked.walkTokens(marked.lexer(partsOf(file, text)?.body ?? text), (walked) => {
    const token = walked as MarkedToken;
    const isTag = token.type === 'html' && /<img\b/i.test(token.raw);
    const problem = token.type === 'image' ? problemWith(token, file) : isTag && `write the image as ${EXAMPLE}`;
    if (problem) problems.push(`${file}, line ${text.split(token.raw, 1).join().split('\n').length}: ${problem}.`);
  });
  if (problems.length > 0) throw new ContentError(problems.join('\n'));
}

function problemWith({ href, text }: Tokens.Image, file: string): string | undefined {
  if (!text.trim()) return `the image ${href} has no alt text; describe it in the square brackets, like ${EXAMPLE}`;
  if (/^([a-z]+:|\/)/i.test(href) || (href.includes('../') && !posix.join(dirname(file), href).startsWith('content/')))
    return `the image ${href} is not beside this file; put it in ${dirname(file)}/images and write ${EXAMPLE}`;
  if (!existsSync(onDisk(dirname(file), href.replaceAll('%20', ' '))))
    return `there is no image at ${href}; check its spelling and its capitals`;
  return undefined;
}
