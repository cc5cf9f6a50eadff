import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import type { Pricing } from '#domain/members/billing/plans.ts';
import { FACES, FALLBACKS } from '#platform/pdf/theme.ts';
import { rulesFor } from './build-rules.ts';
import { businessForEsbuild } from './business/inline.ts';
import { compileCatalogue } from './content/compile-catalogue.ts';
import { fromRoot, ROOT } from './root.ts';

/** Firebase's runtime must see its own SDKs as packages. Everything else is bundled, which starts faster. */
const EXTERNAL = ['firebase-admin', 'firebase-functions'];

/** Zod's messages in 60 other languages are a third of its code, which every cold start would compile. */
const englishOnly: Plugin = {
  name: 'english-only',
  setup: (bundler) =>
    bundler.onLoad({ filter: /zod[/\\]v4[/\\]locales[/\\]index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    })),
};

export function labelsFor({ plans }: Pricing): Record<string, string> {
  return Object.fromEntries(plans.map(({ id }) => [`plan-${id}`, 'listed']));
}

/** Writes a folder that deploys by itself: the bundle, the catalogue, Firestore's rules, the PDF fonts and a `package.json`. */
export async function buildFunction(directory: string): Promise<void> {
  const catalogue = compileCatalogue({ samples: false });
  await rm(directory, { recursive: true, force: true });
  await mkdir(directory, { recursive: true });
  await build({
    absWorkingDir: ROOT,
    entryPoints: ['functions/src/index.ts'],
    outdir: directory,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node24',
    external: EXTERNAL,
    plugins: [englishOnly, businessForEsbuild],
    // Bundled CommonJS packages still call require() for Node's own modules.
    banner: {
      js: "import { createRequire as __require_from } from 'node:module'; const require = __require_from(import.meta.url);",
    },
    logLevel: 'warning',
  });

  const versions = await Promise.all(
    EXTERNAL.map(async (name) => [name, await installedVersion(name)] as const),
  );
  const manifest = {
    name: 'kokoro-functions',
    private: true,
    type: 'module',
    main: 'index.js',
    engines: { node: '24' },
    dependencies: Object.fromEntries(versions),
  };
  await writeFile(join(directory, 'package.json'), JSON.stringify(manifest, null, 2));
  await writeFile(join(directory, 'catalogue.json'), JSON.stringify(catalogue));
  await writeFile(join(directory, 'firestore.rules'), rulesFor(catalogue.pricing));
  await writeFile(join(directory, 'labels.json'), JSON.stringify(labelsFor(catalogue.pricing)));
  for (const font of [...Object.values(FACES), ...FALLBACKS].flat())
    await cp(font, join(directory, 'fonts', basename(font)));
  // PDFKit's font reader looks for this table beside its own code, which is now the bundle.
  await cp(fromRoot('node_modules/unicode-properties/data.trie'), join(directory, 'data.trie'));
}

async function installedVersion(name: string): Promise<string> {
  const manifest = await readFile(fromRoot('node_modules', name, 'package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}
