import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { runTool } from '../run-tool.ts';
import { findOnPath } from './find-on-path.ts';

/** Keeps Chromium from calling home, and makes every name but this machine's fail to resolve. */
export const OFFLINE_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

function installed(): string | undefined {
  return (
    process.env.CHROME_PATH ??
    findOnPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable')
  );
}

/** The path of Chromium or Chrome, which is installed first if there is none. */
export async function findBrowser(): Promise<string> {
  const found = installed() ?? [chromium.executablePath()].find(existsSync);
  if (found) return found;

  console.log('Installing Chromium');
  if (process.getuid?.() === 0 && findOnPath('apt-get')) {
    const options = { env: { DEBIAN_FRONTEND: 'noninteractive' }, quiet: true };
    await runTool('apt-get', ['update'], options);
    await runTool('apt-get', ['install', '-y', 'chromium'], options);
  } else {
    await runTool('playwright', ['install', 'chromium']);
  }
  return installed() ?? chromium.executablePath();
}
