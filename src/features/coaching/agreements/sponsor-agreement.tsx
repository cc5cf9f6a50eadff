import type { ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import { download } from '#lib/api/download.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { AgreementSheet } from './agreement-sheet.tsx';

export default function SponsorAgreement({ companyId, id }: { companyId: string; id: string }): ReactNode {
  const params = { id: companyId, agreementId: id };
  const query = useRead('GET /api/sponsor/companies/{id}/agreements/{agreementId}', { params, gcTime: 0 });
  return (
    <>
      <ScreenHeader title={query.data?.title ?? 'Agreement'} />
      <Loaded query={query}>
        {(agreement) => (
          <AgreementSheet
            agreement={agreement}
            party="sponsor"
            meaning={`This counts as your signature, for ${agreement.company}. Your name stays on the agreement, even if you delete your account.`}
            sign={(body) =>
              api('PUT /api/sponsor/companies/{id}/agreements/{agreementId}/signature', { params, body })
            }
            download={() =>
              download('GET /api/sponsor/companies/{id}/agreements/{agreementId}/pdf', { params })
            }
          />
        )}
      </Loaded>
    </>
  );
}
