import { lazy, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ButtonLink } from '#ui/button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty, Loaded } from '#ui/states.tsx';

const SponsoredCompany = lazy(() => import('./sponsored-company.tsx'));

export default function SponsorScreen(): ReactNode {
  const asked = useSearchParams()[0].get('id');
  return (
    <Loaded query={useRead('GET /api/companies')}>
      {({ sponsored }) => {
        const company = sponsored.find(({ id }) => id === asked) ?? sponsored[0];
        if (company)
          return (
            <SponsoredCompany
              key={company.id}
              {...company}
              others={sponsored.filter((one) => one !== company)}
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
