import type { ReactNode } from 'react';
import type { Report } from '#domain/coaching/proof/report.ts';
import { formatFees } from '#domain/members/billing/payment-sums.ts';
import { plural } from '#domain/text/counts.ts';
import { Figures } from '#ui/figures.tsx';

export function Verdict({ report }: { report: Report }): ReactNode {
  return (
    <>
      <Figures
        figures={{
          'Fees paid': formatFees(report),
          'Practice finished': plural(report.daysPractised, 'day'),
          'Longest streak': plural(report.longestStreak, 'day'),
        }}
      />
      <p className="mt-5 max-w-prose wrap-anywhere">{report.verdict}</p>
    </>
  );
}
