import { fromRoot } from '#tooling/root.ts';
import { urlOf } from '../stack/ports.ts';
import { runUntilStopped } from '../stack/run-until-stopped.ts';

export function run(): Promise<void> {
  return runUntilStopped({ demo: true }, async (stack) => {
    console.log('Starting Firestore, Auth and the mailbox');
    await stack.startServices();
    await stack.startProduct(undefined);
    await stack.supervise({
      name: 'The dev server',
      command: process.execPath,
      args: [fromRoot('local/server/astro-dev.ts'), String(stack.ports.site)],
      env: { KOKORO_DEMO: 'true' },
      readyUrl: `${urlOf(stack.ports.site)}/api/health`,
      showOutput: true,
    });
  });
}
