import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '#tooling/root.ts';
import { findFirestoreJar } from '../programs/firestore-jar.ts';
import { findJava } from '../programs/java.ts';
import { emulatorRequest } from '../stack/emulator-request.ts';
import { HOST, PROJECT_ID, urlOf, type Ports } from '../stack/ports.ts';
import type { Service } from '../stack/supervisor.ts';

const DATABASE = `projects/${PROJECT_ID}/databases/(default)`;

/** Started directly, because the Firebase CLI will launch only a jar that it downloaded itself. */
export async function firestoreService(ports: Ports, snapshot: string | undefined): Promise<Service> {
  const jar = await findFirestoreJar();
  const saved = snapshot && join(snapshot, 'firestore', 'firestore.overall_export_metadata');
  return {
    name: 'The Firestore emulator',
    command: await findJava(jar.java),
    args: [
      // Optimising the emulator's code, and collecting on several threads, cost more than they ever repay here.
      ...['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Xms512m'],
      ...[
        '-Duser.language=en',
        '-cp',
        jar.path,
        'com.google.cloud.datastore.emulator.firestore.CloudFirestore',
      ],
      ...['--host', HOST, '--port', String(ports.firestore), '--project_id', PROJECT_ID],
      ...['--rules', fromRoot('firestore.rules')],
      ...(saved && existsSync(saved) ? ['--import-data', saved] : []),
    ],
    readyUrl: urlOf(ports.firestore),
  };
}

/** The emulator starts with the rules as they stand, and is given the plans once the content has been read. */
export async function setRules(ports: Ports, content: string): Promise<void> {
  await emulatorRequest(ports.firestore, 'PUT', `/emulator/v1/projects/${PROJECT_ID}:securityRules`, {
    rules: { files: [{ name: 'firestore.rules', content }] },
  });
}

export async function saveFirestore(ports: Ports, snapshot: string): Promise<void> {
  await emulatorRequest(ports.firestore, 'POST', `/emulator/v1/projects/${PROJECT_ID}:export`, {
    database: DATABASE,
    export_directory: snapshot,
    export_name: 'firestore',
  });
}

export async function emptyFirestore(ports: Ports): Promise<void> {
  await emulatorRequest(ports.firestore, 'DELETE', `/emulator/v1/${DATABASE}/documents`);
}

/** In the REST API's own form. One that does not exist has no `fields`. */
export interface DocumentState {
  name: string;
  fields?: object;
}

const MOST_WRITES = 100;

function databaseOf(name: string): string {
  return name.slice(0, name.indexOf('/documents/'));
}

/** `names` are full ones, all in one database. */
export async function readDocuments(ports: Ports, names: string[]): Promise<DocumentState[]> {
  const path = `/v1/${databaseOf(names[0] ?? '')}/documents:batchGet`;
  const results = await emulatorRequest(ports.firestore, 'POST', path, { documents: names });
  return (results as { found?: DocumentState; missing?: string }[]).flatMap(({ found, missing }) => {
    if (found) return { name: found.name, fields: found.fields ?? {} };
    return missing ? { name: missing } : [];
  });
}

export async function writeDocuments(ports: Ports, documents: DocumentState[]): Promise<void> {
  for (let start = 0; start < documents.length; start += MOST_WRITES) {
    const writes = documents
      .slice(start, start + MOST_WRITES)
      .map((one) => (one.fields ? { update: one } : { delete: one.name }));
    await emulatorRequest(
      ports.firestore,
      'POST',
      `/v1/${databaseOf(documents[start]?.name ?? '')}/documents:commit`,
      { writes },
    );
  }
}
