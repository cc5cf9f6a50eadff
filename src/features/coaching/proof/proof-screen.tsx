import type { ReactNode } from 'react';
import { SECTIONS } from '#domain/coaching/proof/sections.ts';
import { formatFees } from '#domain/members/billing/payment-sums.ts';
import { plural } from '#domain/text/counts.ts';
import { formatDate } from '#domain/time/format.ts';
import { download } from '#lib/api/download.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Card } from '#ui/card.tsx';
import { Figures } from '#ui/figures.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { CaseStudyCard } from './case-study-card.tsx';
import { Comparison } from './comparison.tsx';

export default function ProofScreen(): ReactNode {
  const query = useRead('GET /api/proof', { gcTime: 0 });
  const { data } = query;
  return (
    <>
      <ScreenHeader
        title="Proof of Progress"
        above={data ? `Day ${data.day}, since ${formatDate(data.joinedOn)}` : '\u00a0'}
        actions={
          <ActionButton
            variant="secondary"
            pendingLabel="Preparing..."
            onPress={() => download('GET /api/proof/pdf')}
          >
            Download PDF
          </ActionButton>
        }
      />
      <Loaded query={query}>
        {(report) => (
          <div className="grid gap-5">
            <Card>
              <Figures
                figures={{
                  'Fees paid': formatFees(report),
                  'Practice finished': plural(report.daysPractised, 'day'),
                  'Longest streak': plural(report.longestStreak, 'day'),
                }}
              />
              <p className="mt-5 max-w-prose wrap-anywhere">{report.verdict}</p>
            </Card>
            {SECTIONS.map((section) => (
              <Comparison
                key={section.id}
                section={section}
                rows={report.rows.filter((row) => row.section === section.id)}
              />
            ))}
            <CaseStudyCard {...report} />
          </div>
        )}
      </Loaded>
    </>
  );
}
