import { after, DAY, MINUTE } from '#domain/time/durations.ts';
import type { Dependencies } from '../dependencies.ts';
import { createOnce } from '../store/create-once.ts';
import { jobs, newJobRecord, type Job, type JobRecord } from './job.ts';

/** Longer than a function may run, so a job is taken again only when its runner is surely dead. */
const LEASE = 10 * MINUTE;
/** With the wait doubling from a minute, the last try comes about 17 hours after the first. */
const MAX_ATTEMPTS = 11;
/** A failed job goes too, since its payload can hold a person's address. */
const KEEP_FINISHED = 30 * DAY;
const BATCH = 10;

export interface JobRunner {
  /** Runs one job if it is due and nobody else has it. */
  run(id: string): Promise<void>;
  /** Starts the recurring jobs, then runs what is due until nothing is or `keepGoing` says to stop. */
  sweep(keepGoing?: () => boolean): Promise<void>;
}

export function createJobRunner(dependencies: Dependencies, definitions: Job[]): JobRunner {
  const { db, clock } = dependencies;
  const startedPeriods = new Map<string, number>();

  function take(id: string): Promise<JobRecord | undefined> {
    const reference = jobs.in(db).doc(id);
    return db.runTransaction(async (transaction) => {
      const record = (await transaction.get(reference)).data();
      if (record?.status !== 'pending' || record.dueAt > clock.now()) return undefined;
      const taken = { ...record, attempts: record.attempts + 1, dueAt: after(clock.now(), LEASE) };
      transaction.set(reference, taken);
      return taken;
    });
  }

  async function attempt(id: string, record: JobRecord): Promise<Partial<JobRecord>> {
    const job = definitions.find(({ name }) => name === record.name);
    const triesLeft = job?.untilDone ? Infinity : MAX_ATTEMPTS - record.attempts;
    try {
      if (triesLeft < 0) throw new Error('It was cut off on its last try.');
      if (!job) throw new Error(`This release has no job called "${record.name}".`);
      const outcome = await job.run(dependencies, job.payload.parse(record.payload), id);
      if (outcome)
        return {
          payload: { ...outcome.continueWith },
          attempts: 0,
          dueAt: outcome.notBefore ?? clock.now(),
          lastError: null,
        };
      const expireAt = after(clock.now(), KEEP_FINISHED);
      return { status: 'done', payload: {}, about: null, lastError: null, expireAt };
    } catch (error) {
      const lastError = error instanceof Error ? error.message : String(error);
      console.warn(`Job ${record.name} (${id}) failed on try ${record.attempts}: ${lastError}`);
      if (triesLeft <= 0) return { status: 'failed', lastError, expireAt: after(clock.now(), KEEP_FINISHED) };
      return {
        dueAt: after(clock.now(), MINUTE * 2 ** (Math.min(record.attempts, MAX_ATTEMPTS) - 1)),
        lastError,
      };
    }
  }

  async function run(id: string): Promise<void> {
    const taken = await take(id);
    if (!taken) return;
    const changes = await attempt(id, taken);
    const reference = jobs.in(db).doc(id);
    await db.runTransaction(async (transaction) => {
      const current = (await transaction.get(reference)).data();
      const stillOurs = current?.status === 'pending' && current.dueAt.getTime() === taken.dueAt.getTime();
      if (stillOurs) transaction.set(reference, { ...current, ...changes });
    });
  }

  async function startRecurring({ name, every }: Job): Promise<void> {
    if (!every) return;
    const period = Math.floor(clock.now().getTime() / every);
    if (startedPeriods.get(name) === period) return;
    await createOnce(jobs.in(db).doc(`${name}-${period}`), newJobRecord(name, {}, clock.now()));
    startedPeriods.set(name, period);
  }

  async function sweep(keepGoing = (): boolean => true): Promise<void> {
    await Promise.all(definitions.map(startRecurring));
    while (keepGoing()) {
      const due = jobs.in(db).where('status', '==', 'pending').where('dueAt', '<=', clock.now());
      const { docs } = await due.orderBy('dueAt').limit(BATCH).get();
      if (docs.length === 0) return;
      await Promise.all(docs.map(({ id }) => run(id)));
    }
  }

  return { run, sweep };
}
