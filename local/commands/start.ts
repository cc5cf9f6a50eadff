import { demoSite } from '../build-site.ts';
import { runUntilStopped } from '../stack/run-until-stopped.ts';

export function run(): Promise<void> {
  return runUntilStopped(async (stack) => {
    console.log('Starting Firestore, Auth and the mailbox');
    const [site] = await Promise.all([demoSite(), stack.startServices()]);
    await stack.startProduct(site);
  });
}
