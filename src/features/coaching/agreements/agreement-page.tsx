import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { api } from '#lib/api/api.ts';
import { download } from '#lib/api/download.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ButtonLink } from '#ui/button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { AgreementSheet } from './agreement-sheet.tsx';

export default function AgreementPage({ id }: { id: string }): ReactNode {
  const params = { id };
  const query = useRead('GET /api/agreements/{id}', { params, gcTime: 0 });
  return (
    <>
      <ScreenHeader title={query.data?.title ?? 'Agreement'} />
      <Loaded query={query}>
        {(agreement) => (
          <AgreementSheet
            agreement={agreement}
            party="client"
            meaning={`This counts as your signature. The text and the name that you type go to your coach${agreement.company ? ` and to ${agreement.company}` : ''}.`}
            sign={(body) => api('PUT /api/agreements/{id}/signature', { params, body })}
            download={() => download('GET /api/agreements/{id}/pdf', { params })}
            next={<ButtonLink href={paths.sessions}>Go to your sessions</ButtonLink>}
          />
        )}
      </Loaded>
    </>
  );
}
