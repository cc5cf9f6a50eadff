import { OWN_CONTENT } from '#tooling/content/content-path.ts';
import { fromRoot } from '#tooling/root.ts';
import { builtSite, keepBuild } from '../build-site.ts';
import { run as build } from '../commands/build.ts';
import { findBrowser, findLightBrowser } from '../programs/browser.ts';
import { runTool } from '../run-tool.ts';
import { withStack } from '../stack/with-stack.ts';
import { writeAmericanFixture } from './american-fixture.ts';
import { AMERICAN_FIXTURE, FIXTURE } from './fixture.ts';
import { runVitest } from './run-vitest.ts';

export interface Stage {
  /** The stages that have this run one after another, beside the rest. */
  aside?: boolean;
  /** It runs Astro, and so waits for the builds. */
  afterBuilds?: true;
  /** What it needs built. */
  prepare?: (args: string[]) => Promise<unknown>;
  /** With `quiet`, it shows its output only if it fails. */
  run: (args: string[], quiet: boolean) => Promise<void>;
}

const SAMPLE_DEMO = { demo: true, content: FIXTURE };
const AMERICAN_DEMO = { demo: true, content: AMERICAN_FIXTURE };
const SHIPPED = { demo: false, content: OWN_CONTENT };

/** The specs that open the production build. */
const ON_SHIPPED_CONTENT = ['tests/e2e/site/shipped-pages.spec.ts', 'tests/e2e/platform/first-day.spec.ts'];

const ON_AMERICAN_CONTENT = ['tests/e2e/site/another-business.spec.ts'];

/** False only if the arguments name spec files in full, and none of these. */
function mayRun(specs: string[], args: string[]): boolean {
  const onlyOthers = args.every((arg) => /^tests\/e2e\/.*\.ts$/.test(arg) && !specs.includes(arg));
  return args.length === 0 || !onlyOthers;
}

async function browserSettings(args: string[]): Promise<NodeJS.ProcessEnv> {
  writeAmericanFixture();
  return {
    TEST_BROWSER: await findLightBrowser(),
    TEST_WHOLE_BROWSER: await findBrowser(),
    TEST_SITE: await builtSite(SAMPLE_DEMO),
    TEST_SHIPPED_SITE: mayRun(ON_SHIPPED_CONTENT, args) ? await builtSite(SHIPPED) : undefined,
    TEST_AMERICAN_SITE: mayRun(ON_AMERICAN_CONTENT, args) ? await builtSite(AMERICAN_DEMO) : undefined,
  };
}

/** Whatever runs Astro is aside, because two runs of it in one folder would spoil each other's `.astro/`. */
export const STAGES: Record<string, Stage> = {
  format: { aside: true, run: (_, quiet) => runTool('prettier', ['--check', '--cache', '.'], { quiet }) },
  imports: {
    aside: true,
    run: (_, quiet) =>
      runTool('depcruise', ['domain', 'functions/src', 'local', 'src', 'tooling'], { quiet }),
  },
  unused: { aside: true, run: (_, quiet) => runTool('knip', [], { quiet }) },
  types: {
    afterBuilds: true,
    aside: true,
    run: () => runTool('astro', ['check', '--minimumFailingSeverity', 'hint'], { quiet: true }),
  },
  lint: {
    afterBuilds: true,
    aside: true,
    async run(files, quiet) {
      await runTool('astro', ['sync'], { quiet: true });
      await runTool('eslint', ['--max-warnings=0', ...files], { quiet });
    },
  },
  release: {
    aside: true,
    async prepare() {
      await build();
      await keepBuild(fromRoot('dist'), SHIPPED);
    },
    run: (args, quiet) => runVitest('release', args, { quiet }),
  },
  unit: { run: (args, quiet) => runTool('vitest', ['run', '--project=unit', ...args], { quiet }) },
  api: { run: (args, quiet) => runVitest('api', args, { quiet }) },
  browser: {
    prepare: browserSettings,
    async run(args) {
      const env = await browserSettings(args);
      await withStack(
        () => builtSite(SAMPLE_DEMO),
        (port) => runTool('playwright', ['test', ...args], { env: { ...env, TEST_PORT: String(port) } }),
        SAMPLE_DEMO,
      );
    },
  },
};
