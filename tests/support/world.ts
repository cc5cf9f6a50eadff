import { randomUUID } from 'node:crypto';
import { expect, onTestFinished } from 'vitest';
import { DAY } from '#domain/time/durations.ts';
import { createApp, routes } from '#functions/app.ts';
import { appointStaff } from '#functions/features/members/staff/appoint-staff.ts';
import { countReads } from '#local/bench/count-reads.ts';
import { connect } from '#local/connect.ts';
import { refusedQueries } from '#local/indexes/refuse-unindexed.ts';
import { readMail } from '#local/services/mailbox.ts';
import { compileCatalogue } from '#tooling/content/compile-catalogue.ts';
import { watchStaffWrites } from './staff-writes.ts';
import { newAccount, ports } from './stack.ts';

const fixture = compileCatalogue({ samples: true });

/** On a busy machine the emulator can stall for longer than the product waits, which is no outage. */
const FIRESTORE_DEADLINE = 40_000;

export function newClock(now = '2026-06-10T09:00:00Z') {
  let time = new Date(now).getTime();
  return {
    now: () => new Date(time),
    set: (moment) => (time = new Date(moment).getTime()),
    advance: (milliseconds) => (time += milliseconds),
    advanceDays: (days) => (time += days * DAY),
  };
}

/**
 * The real app on the real emulators, with an empty database and a clock of its own. Make one in each test.
 * `through` gives other ports on which to reach some of the services.
 */
export function newWorld({
  now,
  settings = {},
  clock = newClock(now),
  stripe,
  polar,
  github,
  network,
  through,
  catalogue = structuredClone(fixture),
} = {}) {
  const dependencies = connect(
    { ...ports, ...through },
    {
      clock,
      settings,
      stripe,
      polar,
      github,
      network,
      catalogue,
      firestoreDeadline: FIRESTORE_DEADLINE,
      databaseProject: `demo-${randomUUID().slice(0, 12)}`,
    },
  );
  const { db } = dependencies;
  const { api, jobs } = createApp(dependencies);
  const auditFaults = watchStaffWrites(api, db, routes);

  onTestFinished(async () => {
    await db.terminate();
    expect(refusedQueries.splice(0), 'queries with no index').toEqual([]);
    expect(auditFaults, 'staff writes and the audit log').toEqual([]);
  });

  /** `call('POST /api/things', { as: member, body })` gives `{ status, body, headers }`. */
  async function call(request, { as, body, headers } = {}) {
    const [method, path] = request.split(' ');
    const response = await api.request(path, {
      method,
      headers: {
        ...(as && { Authorization: `Bearer ${as.token}` }),
        ...(body !== undefined && { 'Content-Type': 'application/json' }),
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const isJson = response.headers.get('Content-Type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      body: await (isJson ? response.json() : response.text()),
    };
  }

  async function newMember(signUp = {}) {
    const account = await newAccount(signUp.name);
    expect((await call('POST /api/account', { as: account, body: signUp })).status).toBe(200);
    return account;
  }

  async function newStaff(role = 'admin') {
    const account = await newAccount();
    await appointStaff(dependencies, 'system', { ...account, role });
    return account;
  }

  /** Runs the jobs that are due, then gives the mail that reached an address. */
  async function mailTo(address) {
    await jobs.sweep();
    return readMail(ports, address);
  }

  /** Every document of a collection, as stored. */
  async function stored(collection) {
    return (await db.collectionGroup(collection.name).get()).docs.map((document) =>
      collection.open(document.data()),
    );
  }

  return {
    dependencies,
    db,
    clock,
    api,
    jobs,
    call,
    newMember,
    newStaff,
    mailTo,
    countReads: (work) => countReads(db, work),
    stored,
  };
}
