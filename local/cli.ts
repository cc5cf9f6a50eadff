import { ContentError } from '#domain/content/content-error.ts';
import { SetupError } from './setup-error.ts';

type Command = () => Promise<{ run: (args: string[]) => Promise<void> }>;

const COMMANDS: Record<string, Command> = {
  start: () => import('./commands/start.ts'),
  dev: () => import('./commands/dev.ts'),
  build: () => import('./commands/build.ts'),
  deploy: () => import('./commands/deploy.ts'),
  test: () => import('./commands/test.ts'),
  bench: () => import('./commands/bench.ts'),
  eval: () => import('./commands/eval.ts'),
  'new-article': () => import('./commands/new-article.ts'),
  stripe: () => import('./commands/stripe.ts'),
  'super-admin': () => import('./commands/super-admin.ts'),
  showcase: () => import('./commands/showcase.ts'),
  snapshot: () => import('./commands/snapshot.ts'),
  format: () => import('./commands/format.ts'),
};

const [name = '', ...args] = process.argv.slice(2);
try {
  const load = COMMANDS[name];
  if (!load) throw new SetupError(`Choose a command: ${Object.keys(COMMANDS).join(', ')}.`);
  await (await load()).run(args);
} catch (error) {
  console.error(error instanceof SetupError || error instanceof ContentError ? error.message : error);
  process.exit(1);
}
