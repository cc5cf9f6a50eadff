import { lazy, type ReactNode } from 'react';
import { SponsorScreen } from '#features/members/organisations/sponsor-screen.tsx';

const Agreement = lazy(() => import('#features/coaching/agreements/sponsor-agreement.tsx'));
const Agreements = lazy(async () => ({
  default: (await import('#features/coaching/agreements/agreements-cards.tsx')).SponsoredAgreements,
}));

export default function SponsorWithAgreements(): ReactNode {
  return <SponsorScreen Agreement={Agreement} Agreements={Agreements} />;
}
