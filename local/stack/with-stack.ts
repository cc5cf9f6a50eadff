import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Edition } from '../build-site.ts';
import { findFreeSpan } from './ports.ts';
import { createStack } from './stack.ts';

/** Lends a stack on free ports, with data that is thrown away. Given a site to build, it serves the product too. */
export async function withStack(
  buildSite: (() => Promise<string>) | undefined,
  use: (port: number, siteDirectory?: string) => Promise<void>,
  edition?: Edition & { settings?: Record<string, string> },
): Promise<void> {
  const dataDirectory = await mkdtemp(join(tmpdir(), 'kokoro-test-'));
  const stack = await createStack(await findFreeSpan(), dataDirectory, edition);
  try {
    const [siteDirectory] = await Promise.all([buildSite?.(), stack.startServices()]);
    if (siteDirectory) await stack.startProduct(siteDirectory);
    await Promise.race([use(stack.ports.site, siteDirectory), stack.crash]);
  } finally {
    await stack.stop();
  }
  await rm(dataDirectory, { recursive: true });
}
