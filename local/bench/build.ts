import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CATEGORIES } from '#business';
import { buildSite } from '../build-site.ts';
import { withProjectCopy } from '../project-copy.ts';

const SECTION = `## A heading\n\n${'A sentence of about the usual length, written to be counted. '.repeat(18)}\n\n`;

/** How the build grows with the blog. Each build starts with nothing cached. */
export async function benchBuild(): Promise<void> {
  const few = await secondsToBuild(100);
  const many = await secondsToBuild(1000);
  console.log(`Ten times the articles took ${(many / few).toFixed(1)} times as long.`);
}

function secondsToBuild(articles: number): Promise<number> {
  return withProjectCopy(async (root) => {
    const blog = join(root, 'content/blog');
    await rm(blog, { recursive: true });
    await mkdir(blog);
    for (let n = 0; n < articles; n++) {
      const fields = `title: Article ${n}\npublishDate: 2020-01-01\ncategory: ${CATEGORIES.blog[n % CATEGORIES.blog.length]}\ntags: topic ${n % 20}`;
      await writeFile(join(blog, `article-${n}.md`), `---\n${fields}\n---\n\n${SECTION.repeat(5)}`);
    }
    const started = performance.now();
    await buildSite(join(root, 'dist'), { demo: false, root });
    const seconds = (performance.now() - started) / 1000;
    console.log(`${articles} articles: ${seconds.toFixed(0)} s`);
    return seconds;
  });
}
