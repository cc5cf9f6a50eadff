import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { collections, createApp } from '#functions/app.ts';
import { systemClock } from '#platform/clock.ts';
import { fromRoot } from '#tooling/root.ts';
import { connect } from '../connect.ts';
import { SetupError } from '../setup-error.ts';
import { takeSnapshot } from '../snapshot/take-snapshot.ts';
import { isFree, portsFrom, readPort } from '../stack/ports.ts';

/** One entry to a line: small, and still readable in a diff. */
function asLines(entries: object): string {
  return `{\n${Object.entries(entries)
    .map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`)
    .join(',\n')}\n}\n`;
}

/** Records what a release stores and what its API promises, from the running local stack, for every later one to honour. */
export async function run([name = '']: string[]): Promise<void> {
  if (!/^\w[\w.-]*$/.test(name)) throw new SetupError('Run: npm run snapshot -- VERSION');
  const directory = fromRoot('tests/releases', name);
  if (existsSync(directory))
    throw new SetupError(`tests/releases/${name} exists, and a snapshot is never rewritten.`);
  const ports = portsFrom(readPort(process.env.PORT));
  if (await isFree(ports.firestore))
    throw new SetupError(`No local stack is running on port ${ports.site}. Run npm start.`);

  const dependencies = connect(ports, { clock: systemClock });
  const data = await takeSnapshot(
    dependencies.db,
    collections.map((collection) => collection.name),
  );
  const reply = await createApp(dependencies).api.request('/api/openapi.json');
  const { paths, ...rest } = (await reply.json()) as { paths: object };
  mkdirSync(directory, { recursive: true });
  writeFileSync(join(directory, 'data.json'), asLines(data));
  writeFileSync(
    join(directory, 'openapi.json'),
    `${JSON.stringify(rest).slice(0, -1)},"paths":${asLines(paths)}}\n`,
  );
  console.log(
    `Wrote ${Object.keys(data).length} documents and the API to tests/releases/${name}. Use demo data only: it is committed.`,
  );
  await dependencies.db.terminate();
}
