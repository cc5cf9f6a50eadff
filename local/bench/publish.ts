import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CATEGORIES } from '#business';
import { paths } from '#domain/site/paths.ts';
import { ROOT } from '#tooling/root.ts';
import { buildSite } from '../build-site.ts';
import { withProjectCopy } from '../project-copy.ts';
import { DEMO, DEMO_PASSWORD } from '../seed/demo-accounts.ts';
import { urlOf } from '../stack/ports.ts';
import { withStack } from '../stack/with-stack.ts';
import { seconds } from './seconds.ts';

const RUNS = 3;

async function send<Reply>(method: string, url: string, body: object, token = ''): Promise<Reply> {
  const headers = { 'Content-Type': 'application/json', Authorization: `Bearer ${token}` };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return (await response.json()) as Reply;
}

/** From asking to publish a new article, check included, until its page is served. */
async function secondsToPublish(site: string, token: string, name: string): Promise<number> {
  const [file, api] = [`content/blog/${name}.md`, `${site}/api/admin/content`];
  const text = `---\ntitle: ${name}\ncategory: ${CATEGORIES.blog[0]}\n---\n\nSome words.\n`;
  const draft = {
    file,
    text,
    basedOn: null,
    baseRevision: 0,
    writer: { id: crypto.randomUUID(), sequence: 1 },
  };
  const { revision } = await send<{ revision: number }>('PUT', `${api}/draft`, draft, token);
  return seconds(async () => {
    await send('POST', `${api}/publications`, { file, revision }, token);
    while (!(await fetch(site + paths.article(name), { method: 'HEAD' })).ok) await sleep(200);
  });
}

/** The local loop, against a warm build of the same site. The two take turns, after one of each to warm up. */
export function benchPublish(): Promise<void> {
  return withProjectCopy((root) => {
    const build = (name: string): Promise<string> =>
      buildSite(join(root, name), { demo: true, root, content: 'content' }).then(() => join(root, name));
    async function measure(port: number): Promise<void> {
      const site = urlOf(port);
      const signIn = `${site}/identitytoolkit.googleapis.com/v1/accounts:signInWithPassword?key=local`;
      const { idToken } = await send<{ idToken: string }>('POST', signIn, {
        email: DEMO.editor.email,
        password: DEMO_PASSWORD,
      });
      for (let run = 0; run <= RUNS; run++) {
        const [built, published] = [
          await seconds(() => build('warm')),
          await secondsToPublish(site, idToken, `article-${run}`),
        ];
        if (run > 0)
          console.log(
            `Publish to visible ${published.toFixed(1)} s, warm build ${built.toFixed(1)} s: ${(published / built).toFixed(2)}x`,
          );
      }
    }
    return withStack(() => build('dist'), measure, {
      demo: true,
      content: relative(ROOT, join(root, 'content')),
    });
  });
}
