import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { paths } from '#domain/site/paths.ts';
import { fromRoot } from '#tooling/root.ts';

const FOLDER = fromRoot('src/features/consoles/demo/recorded');
const QUESTIONS = ['How did I sleep this week?', 'Which goal is behind?', 'What should I post about?'];
const RECOMMENDATIONS = 2;
const ENTRIES = 4;

/** The names of the brand and its plans are written only in `content/`, so that changing them there is enough. */
function unbranded(key: string, value: unknown): unknown {
  if (key === 'planName' || key === 'comesWith') return 'a higher plan';
  return key === 'instructor' ? 'Our coaches' : value;
}

interface Dashboard {
  practice: object;
  kokoro: object;
  assessments: { kind: string }[];
  recommendations: object[];
}

/** What `/demo` shows in place of a server's answers. */
export async function recordReplies(page: Page): Promise<void> {
  const [asked] = await Promise.all([page.waitForRequest('**/api/dashboard'), page.goto(paths.progress)]);
  const headers = { Authorization: (await asked.headerValue('Authorization')) ?? '' };
  async function call<Reply>(method: string, path: string, data?: object): Promise<Reply> {
    return (await (
      await page.request.fetch(`/api/${path}`, { method, headers, data, failOnStatusCode: true })
    ).json()) as Reply;
  }
  const keep = (name: string, reply: unknown): Promise<void> =>
    writeFile(`${FOLDER}/${name}.json`, `${JSON.stringify(reply, unbranded, 1)}\n`);
  await mkdir(FOLDER, { recursive: true });

  const { practice, kokoro, assessments, recommendations } = await call<Dashboard>('GET', 'dashboard');
  await keep('dashboard', {
    // The demo cannot restore a lighter day, so it does not offer to.
    practice: { ...practice, lighter: null },
    kokoro,
    assessments: assessments.filter(({ kind }) => kind === 'brand'),
    recommendations: recommendations.slice(0, RECOMMENDATIONS),
  });
  await keep('courses', await call('GET', 'courses'));

  const { items } = await call<{ items: { date: string }[] }>('POST', 'journal/search', {});
  const entries = items
    .slice(-ENTRIES)
    .toReversed()
    .map(async ({ date }) => ({
      date,
      parts: (await call<{ parts: object }>('GET', `journal/entry?date=${date}`)).parts,
    }));
  await keep('journal', await Promise.all(entries));

  const chat = randomUUID();
  let turns: { question: string; text: string; links: object[] }[] = [];
  for (const text of QUESTIONS)
    ({ turns } = await call<{ turns: typeof turns }>('POST', `assistant/chats/${chat}/messages`, {
      id: randomUUID(),
      text,
    }));
  await keep(
    'assistant',
    turns.map(({ question, text, links }) => ({ question, text, links })),
  );
  await call('DELETE', 'assistant/chats');
}
