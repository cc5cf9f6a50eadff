import { execFileSync } from 'node:child_process';

export { FIXTURE } from '#local/suite/fixture.ts';
export { OWN_CONTENT } from '#tooling/content/content-path.ts';

/** The catalogue of a folder other than the one that this stage runs on. A process reads `#business` once, so it takes another. */
export function catalogueOf(folder, options) {
  const script = `import { compileCatalogue } from '#tooling/content/compile-catalogue.ts';
    console.log(JSON.stringify(compileCatalogue(${JSON.stringify(options)})));`;
  const env = { ...process.env, KOKORO_CONTENT: folder };
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', script], { env, maxBuffer: 1e8 }),
  );
}
