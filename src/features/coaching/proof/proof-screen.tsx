import type { ReactNode } from 'react';
import { SECTIONS } from '#domain/coaching/proof/sections.ts';
import { formatDate } from '#domain/time/format.ts';
import { download } from '#lib/api/download.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Card } from '#ui/card.tsx';
import { PdfButton } from '#ui/pdf-button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { CaseStudyCard } from './case-study-card.tsx';
import { Comparison } from './comparison.tsx';
import { TestimonialCard } from './testimonial-card.tsx';
import { Verdict } from './verdict.tsx';

export default function ProofScreen(): ReactNode {
  const query = useRead('GET /api/proof', { gcTime: 0 });
  const { data } = query;
  return (
    <>
      <ScreenHeader
        title="Proof of Progress"
        above={data ? `Day ${data.day}, since ${formatDate(data.joinedOn)}` : '\u00a0'}
        actions={<PdfButton onPress={() => download('GET /api/proof/pdf')} />}
      />
      <Loaded query={query}>
        {(report) => (
          <div className="grid gap-5">
            <Card>
              <Verdict report={report} />
            </Card>
            {SECTIONS.map((section) => (
              <Comparison
                key={section.id}
                section={section}
                rows={report.rows.filter((row) => row.section === section.id)}
              />
            ))}
            <CaseStudyCard {...report} />
            <TestimonialCard {...report} />
          </div>
        )}
      </Loaded>
    </>
  );
}
