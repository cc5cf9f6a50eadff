import { builtSite } from '../build-site.ts';
import { findBrowser } from '../programs/browser.ts';
import { runTool } from '../run-tool.ts';
import { SetupError } from '../setup-error.ts';
import { withStack } from '../stack/with-stack.ts';
import { run as build } from './build.ts';

type Stage = (args: string[]) => Promise<void>;

/** Gives a stage a stack of its own, and tells the tests where it is. */
function withTestStack(
  { site }: { site: boolean },
  test: (env: NodeJS.ProcessEnv) => Promise<void>,
): Promise<void> {
  return withStack(site ? builtSite : undefined, (port, TEST_SITE) =>
    test({ TEST_PORT: String(port), TEST_SITE }),
  );
}

const STAGES: Record<string, Stage> = {
  format: () => runTool('prettier', ['--check', '--cache', '.']),
  async types() {
    await runTool('astro', ['check', '--minimumFailingSeverity', 'hint'], { quiet: true });
  },
  async lint(files) {
    await runTool('astro', ['sync'], { quiet: true });
    await runTool('eslint', ['--max-warnings=0', ...files]);
  },
  imports: () => runTool('depcruise', ['domain', 'functions/src', 'local', 'src', 'tooling']),
  unused: () => runTool('knip', []),
  unit: (args) => runTool('vitest', ['run', '--project=unit', ...args]),
  api: (args) =>
    withTestStack({ site: false }, (env) => runTool('vitest', ['run', '--project=api', ...args], { env })),
  async browser(args) {
    const CHROME_PATH = await findBrowser();
    await withTestStack({ site: true }, (env) =>
      runTool('playwright', ['test', ...args], { env: { ...env, CHROME_PATH } }),
    );
  },
  async release(args) {
    await build();
    await withTestStack({ site: false }, (env) =>
      runTool('vitest', ['run', '--project=release', ...args], { env }),
    );
  },
};

/** `npm test` runs every stage. `npm test -- api leads` runs one, and passes the rest on to its tool. */
export async function run([only, ...args]: string[]): Promise<void> {
  const stages = Object.entries(STAGES).filter(([name]) => !only || only.split(',').includes(name));
  if (stages.length !== (only ? only.split(',').length : stages.length)) {
    throw new SetupError(`"${only}" is not a stage. Choose from: ${Object.keys(STAGES).join(', ')}.`);
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
  for (const [name, stage] of stages) {
    console.log(`\n== ${name}`);
    const started = Date.now();
    await stage(args);
    console.log(`== ${name} passed in ${Math.round((Date.now() - started) / 1000)} s`);
  }
}
