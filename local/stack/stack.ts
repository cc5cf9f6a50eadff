import { join } from 'node:path';
import { contentFolder } from '#tooling/content/content-path.ts';
import { fromRoot } from '#tooling/root.ts';
import { authService, prepareAuth } from '../services/auth.ts';
import { firestoreService } from '../services/firestore.ts';
import { mailboxService } from '../services/mailbox.ts';
import { storageService } from '../services/storage.ts';
import { latestSnapshot, lockData, saveSnapshot } from './data-directory.ts';
import { replayJournal, turnJournal } from './journal.ts';
import { portsFrom, requireFreePorts, urlOf, type Ports } from './ports.ts';
import { createSupervisor, type Service, type Supervisor } from './supervisor.ts';

const SAVE_EVERY = 60_000;

export interface Stack {
  ports: Ports;
  crash: Promise<never>;
  /** Starts the emulators and the mailbox, with the data as it was last saved. */
  startServices(): Promise<void>;
  /** Starts the API and the job runner, serving a built site or else standing behind Astro's dev server. */
  startProduct(siteDirectory: string | undefined): Promise<void>;
  /** Saves what it can and ends every process. It may be called at any stage, and more than once. */
  stop(): Promise<void>;
  supervise: Supervisor['start'];
}

export async function createStack(
  port: number,
  dataDirectory: string,
  { dotEnv = false, demo = true, content = contentFolder(), settings = {} } = {},
): Promise<Stack> {
  const ports = portsFrom(port);
  await requireFreePorts(ports);
  const unlock = lockData(dataDirectory);
  const supervisor = createSupervisor(join(dataDirectory, 'logs'));

  let stopProduct: (() => Promise<void>) | undefined;
  let saveTimer: NodeJS.Timeout | undefined;
  let saving = Promise.resolve();
  let stopping: Promise<void> | undefined;

  function save(): Promise<void> {
    saving = saving
      .then(() => saveSnapshot(dataDirectory, ports))
      .catch(() => console.error('The data could not be saved just now; the last saved copy is intact.'));
    return saving;
  }

  async function startServices(): Promise<void> {
    const snapshot = latestSnapshot(dataDirectory);
    const services = [
      await firestoreService(ports, snapshot),
      authService(ports, join(dataDirectory, 'firebase-cli')),
      mailboxService(ports, join(dataDirectory, 'mail')),
      storageService(ports, join(dataDirectory, 'files')),
    ];
    await Promise.all(services.map((service) => supervisor.start(service)));
    await prepareAuth(ports, snapshot ? [snapshot, dataDirectory] : []);
    // With no snapshot, a journal is from a first start that never became ready.
    if (snapshot) await replayJournal(ports, dataDirectory);
    else turnJournal(dataDirectory)();
  }

  async function startProduct(siteDirectory: string | undefined): Promise<void> {
    const watched = [content, 'domain', 'functions/src', 'local'].map(
      (folder) => `--watch-path=${fromRoot(folder)}`,
    );
    const product: Service = {
      name: 'The API',
      command: process.execPath,
      args: [
        ...(siteDirectory ? [] : [...watched, '--watch-preserve-output']),
        fromRoot('local/server/main.ts'),
        JSON.stringify({ port, dataDirectory, siteDirectory, dotEnv, demo, settings }),
      ],
      env: { KOKORO_CONTENT: content },
      readyUrl: `${urlOf(siteDirectory ? ports.site : ports.behindDevServer)}/api/health`,
      showOutput: true,
    };
    stopProduct = await supervisor.start(product);
    // Only a person's own stack has data worth keeping, and only it reads `.env`.
    if (!dotEnv) return;
    // Saving begins only now, so that a start which fails halfway never replaces good data.
    saveTimer = setInterval(() => void save(), SAVE_EVERY);
    await save();
  }

  async function stop(): Promise<void> {
    clearInterval(saveTimer);
    await stopProduct?.();
    if (saveTimer) await save();
    await supervisor.stopAll();
    unlock();
  }

  return {
    ports,
    crash: supervisor.crash,
    startServices,
    startProduct,
    stop: () => (stopping ??= stop()),
    supervise: (service) => supervisor.start(service),
  };
}
