import type { Sheet } from '#domain/consoles/users/transfer/columns.ts';
import { planImport, type Reading, type RowResult } from '#domain/consoles/users/transfer/plan-import.ts';
import { api } from '#lib/api/api.ts';
import type { Body } from '#lib/api/types.ts';

export interface Import extends Reading {
  sheet: Sheet;
  /** What holds for every row. */
  terms: Omit<
    Body<'POST /api/admin/imports/members'> & Body<'POST /api/admin/imports/leads'>,
    'rows' | 'dryRun'
  >;
}

/** Sends the file a batch at a time. Each is safe to repeat, so an import that stops is simply run again. */
export async function runImport(
  { sheet, terms, ...reading }: Import,
  {
    dryRun,
    signal,
    onProgress,
  }: { dryRun: boolean; signal: AbortSignal; onProgress: (rows: number) => void },
): Promise<RowResult[] | undefined> {
  const { batches, settled: results } = planImport(sheet, reading);
  for (const rows of batches) {
    if (signal.aborted) return undefined;
    onProgress(results.length);
    const reply = await api(`POST /api/admin/imports/${reading.kind}`, { body: { ...terms, rows, dryRun } });
    for (const result of reply.results) {
      const { remarks = [] } = rows.find(({ row }) => row === result.row) ?? {};
      results.push({ ...result, note: [result.note, ...remarks].filter(Boolean).join('. ') });
    }
  }
  return results.sort((a, b) => a.row - b.row);
}
