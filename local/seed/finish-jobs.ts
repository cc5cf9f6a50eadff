import type { Dependencies } from '#platform/dependencies.ts';
import { jobs } from '#platform/jobs/job.ts';
import type { JobRunner } from '#platform/jobs/runner.ts';

/**
 * Runs the jobs that seeding left, so that nobody's first email waits behind them. They go one at a time, because
 * many are about the same records and the emulator is slow to settle a contest.
 */
export async function finishJobs({ db, clock }: Dependencies, runner: JobRunner): Promise<void> {
  const due = jobs.in(db).where('status', '==', 'pending').where('dueAt', '<=', clock.now());
  for (const { id } of (await due.orderBy('dueAt').get()).docs) await runner.run(id);
}
