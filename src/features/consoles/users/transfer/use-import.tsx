import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { RowResult } from '#domain/consoles/users/transfer/plan-import.ts';
import { formatCount, plural } from '#domain/text/counts.ts';
import { ProgressBar } from '#ui/progress-bar.tsx';
import { toast } from '#ui/toasts.tsx';
import { runImport, type Import } from './run-import.ts';

export interface Report {
  job: Import;
  results: RowResult[];
  dryRun: boolean;
}

interface Importing {
  report: Report | undefined;
  /** While it runs. */
  progress: ReactNode;
  run: (job: Import, dryRun: boolean) => Promise<void>;
  forget: () => void;
}

export function useImport(): Importing {
  const [report, setReport] = useState<Report>();
  const [rows, setRows] = useState<{ done: number; all: number }>();
  const running = useRef<AbortController>(undefined);
  // Leaving the screen, or choosing another file, must not leave an import running unseen.
  useEffect(() => () => running.current?.abort(), []);

  async function run(job: Import, dryRun: boolean): Promise<void> {
    const { signal } = (running.current = new AbortController());
    if (dryRun) setReport(undefined);
    const onProgress = (done: number): void => setRows({ done, all: job.sheet.rows.length });
    const results = await runImport(job, { dryRun, signal, onProgress }).finally(() => setRows(undefined));
    if (results) setReport({ job, results, dryRun });
    if (dryRun) return;
    if (results) toast('success', 'Import finished');
    else toast('warning', 'Import stopped', 'Run it again to add the rest.');
  }

  const progress = rows && (
    <div className="grid gap-2">
      <ProgressBar label="Rows done" percent={Math.round((100 * rows.done) / rows.all)} />
      <p className="text-sm text-muted">
        {formatCount(rows.done)} of {plural(rows.all, 'row')}. Keep this page open. If it stops, run it again:
        nobody is added twice.
      </p>
    </div>
  );
  return { report, progress, run, forget: () => setReport(undefined) };
}
