import { writeFile } from 'node:fs/promises';
import { createInterface } from 'node:readline/promises';
import { CATEGORIES } from '#business';
import { newArticle } from '#domain/blog/new-article.ts';
import { openContent } from '#domain/catalogue/open-content.ts';
import { oneOf } from '#domain/content/written.ts';
import { paths } from '#domain/site/paths.ts';
import { slugify } from '#domain/text/words.ts';
import { localDate } from '#domain/time/calendar.ts';
import { onDisk } from '#tooling/content/content-path.ts';
import { readArticles } from '#tooling/content/read-articles.ts';
import { readContentFile } from '#tooling/content/read-content.ts';
import { SetupError } from '../setup-error.ts';

const USAGE = 'npm run new:article -- "Your title" "AI Tools"';
const LONGEST_SLUG = 80;

export async function run([
  givenTitle,
  givenCategory = CATEGORIES.blog[0],
  ...rest
]: string[]): Promise<void> {
  const title = (givenTitle ?? (await askForTitle())).trim();
  const slug = slugify(slugify(title).slice(0, LONGEST_SLUG));
  if (!slug || rest.length > 0) throw new SetupError(`Give the title in quotes: ${USAGE}`);
  const { data: category } = oneOf(CATEGORIES.blog).safeParse(givenCategory);
  if (!category)
    throw new SetupError(
      `"${givenCategory}" is not a category. Choose from ${CATEGORIES.blog.join(', ')}: ${USAGE}`,
    );

  const { site, facts } = openContent(readContentFile, { samples: false });
  const file = `content/blog/${slug}.md`;
  const twin = readArticles(facts).find((article) => article.id === slug || article.file === file);
  if (twin) throw new SetupError(`${twin.file} already has that name. Choose another title.`);

  await writeFile(onDisk(file), newArticle(title, category, localDate(new Date(), site.timeZone)), {
    flag: 'wx',
  });
  console.log(`Started ${file}, as a draft. "npm run dev" shows it at ${paths.article(slug)}.`);
}

async function askForTitle(): Promise<string> {
  if (!process.stdin.isTTY) return '';
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  return terminal.question('Title: ').finally(() => terminal.close());
}
