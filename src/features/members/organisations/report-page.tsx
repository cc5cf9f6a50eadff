import type { ReactNode } from 'react';
import { groupReport, personReport } from '#domain/members/organisations/report.ts';
import type { PdfDocument } from '#domain/pdf/document.ts';
import { download } from '#lib/api/download.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Card } from '#ui/card.tsx';
import { DocumentText } from '#ui/document-text.tsx';
import { PdfButton } from '#ui/pdf-button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';

function Report({ title, subtitle, blocks, save }: PdfDocument & { save: () => Promise<void> }): ReactNode {
  return (
    <div className="max-w-3xl wrap-anywhere">
      <ScreenHeader title={title} above={subtitle} actions={<PdfButton onPress={save} />} />
      <Card>
        <DocumentText blocks={blocks} />
      </Card>
    </div>
  );
}

function PersonReport(params: { id: string; seatId: string }): ReactNode {
  const save = (): Promise<void> =>
    download('GET /api/sponsor/companies/{id}/seats/{seatId}/report/pdf', { params });
  return (
    <Loaded query={useRead('GET /api/sponsor/companies/{id}/seats/{seatId}/report', { params, gcTime: 0 })}>
      {(report) => <Report {...personReport(report)} save={save} />}
    </Loaded>
  );
}

function GroupReport(params: { id: string }): ReactNode {
  const save = (): Promise<void> => download('GET /api/sponsor/companies/{id}/report/pdf', { params });
  return (
    <Loaded query={useRead('GET /api/sponsor/companies/{id}/report', { params, gcTime: 0 })}>
      {(report) => <Report {...groupReport(report)} save={save} />}
    </Loaded>
  );
}

/** `id` is a seat's, or `all`. */
export default function ReportPage({ companyId, id }: { companyId: string; id: string }): ReactNode {
  return id === 'all' ? <GroupReport id={companyId} /> : <PersonReport id={companyId} seatId={id} />;
}
