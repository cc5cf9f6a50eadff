import type { ReactNode } from 'react';
import type { Reply } from '#lib/api/types.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { Fold } from '#ui/fold.tsx';
import { CreditLedger } from './credit-ledger.tsx';

export function OwnCredits({ standing }: { standing: Reply<'GET /api/sessions'> }): ReactNode {
  return (
    <Fold title="Session credits" aside={`${standing.credits || 'None'} left`}>
      <CreditLedger credits={usePages('GET /api/credits')} standing={standing} />
    </Fold>
  );
}
