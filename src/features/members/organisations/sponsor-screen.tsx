import { lazy, type ComponentType, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { useRead } from '#lib/api/use-read.ts';
import { BackLink } from '#ui/back-link.tsx';
import { ButtonLink } from '#ui/button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty, Loaded } from '#ui/states.tsx';

const SponsoredCompany = lazy(() => import('./sponsored-company.tsx'));
const ReportPage = lazy(() => import('./report-page.tsx'));

/** Agreements belong to a later area, so the shell passes them in. */
interface Props {
  Agreements: ComponentType<{ companyId: string }>;
  Agreement: ComponentType<{ companyId: string; id: string }>;
}

export function SponsorScreen({ Agreements, Agreement }: Props): ReactNode {
  const [query] = useSearchParams();
  const asked = query.get('id');
  const which = query.get('agreement') ?? query.get('report');
  const Page = query.has('agreement') ? Agreement : ReportPage;
  return (
    <Loaded query={useRead('GET /api/companies')}>
      {({ sponsored }) => {
        const company = sponsored.find(({ id }) => id === asked) ?? sponsored[0];
        if (company && which)
          return (
            <>
              <BackLink href={paths.sponsorOf(company.id)}>{company.name}</BackLink>
              <Page key={which} companyId={company.id} id={which} />
            </>
          );
        if (company)
          return (
            <SponsoredCompany
              key={company.id}
              {...company}
              others={sponsored.filter((one) => one !== company)}
              agreements={<Agreements companyId={company.id} />}
            />
          );
        return (
          <>
            <ScreenHeader title="Company Seats" />
            <Empty
              title="You are not a company’s sponsor"
              action={<ButtonLink href={paths.settings}>Open Settings</ButtonLink>}
            >
              This page is for whoever looks after a company’s seats. If that should be you, confirm your
              address in Settings, or ask us to name you.
            </Empty>
          </>
        );
      }}
    </Loaded>
  );
}
