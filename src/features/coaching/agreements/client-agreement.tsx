import type { ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import { download } from '#lib/api/download.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Loaded } from '#ui/states.tsx';
import { AgreementSheet } from './agreement-sheet.tsx';

export default function ClientAgreement({ clientId, id }: { clientId: string; id: string }): ReactNode {
  const params = { id: clientId, agreementId: id };
  return (
    <Loaded query={useRead('GET /api/admin/clients/{id}/agreements/{agreementId}', { params, gcTime: 0 })}>
      {(agreement) => (
        <AgreementSheet
          agreement={agreement}
          party="coach"
          meaning={`This counts as your signature, for the business. It was drawn up with ${agreement.coach} as the coach.`}
          sign={(body) =>
            api('PUT /api/admin/clients/{id}/agreements/{agreementId}/signature', { params, body })
          }
          download={() => download('GET /api/admin/clients/{id}/agreements/{agreementId}/pdf', { params })}
        />
      )}
    </Loaded>
  );
}
