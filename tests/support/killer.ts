import { jobKinds } from '#functions/app.ts';
import { jobs } from '#platform/jobs/job.ts';

/**
 * Runs what is due in a world, one job at a time. With `kill`, each job is first cut off just after its first write,
 * email or call to Stripe, and then again just before the runner would mark it done. To what it has left behind, an
 * error from everything that it touches is the same as the death of its process.
 */
export function jobDriver(world, { kill }) {
  const { db, dependencies, clock } = world;
  const kinds = new Set();
  const letters = new Map();
  let lives = Infinity;

  function mortal(owner, method, isEffect = () => true) {
    const original = owner[method].bind(owner);
    owner[method] = async (...args) => {
      if (isEffect(...args) && lives-- <= 0) throw new Error('Killed');
      return original(...args);
    };
  }
  // A mailbox drops a second copy with the same Message-ID, and so does this.
  dependencies.mailer.send = async ({ id, subject }) => void letters.set(id, subject);
  mortal(dependencies.mailer, 'send');
  mortal(dependencies.stripe, 'use');
  mortal(db, 'request', (name) => name === 'commit');

  async function runDue() {
    await world.jobs.sweep(() => false);
    for (;;) {
      const [due] = (
        await jobs
          .in(db)
          .where('status', '==', 'pending')
          .where('dueAt', '<=', clock.now())
          .orderBy('dueAt')
          .limit(1)
          .get()
      ).docs;
      if (!due) return;
      const job = jobKinds.find(({ name }) => name === due.data().name);
      kinds.add(job.name);
      for (const allowed of kill ? [1, Infinity] : []) {
        lives = allowed;
        await job.run(dependencies, job.payload.parse(due.data().payload), due.id).catch(() => undefined);
      }
      lives = Infinity;
      await world.jobs.run(due.id);
    }
  }
  return { runDue, kinds, subjects: () => [...letters.values()].sort() };
}
