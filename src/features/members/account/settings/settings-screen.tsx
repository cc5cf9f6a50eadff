import { lazy, Suspense, type ReactNode } from 'react';
import { offers } from '#domain/site/offered.ts';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { NotificationsCard, PrivacyChoicesCard } from './choices.tsx';
import { DataCard } from './data-card.tsx';
import { PartnerCard } from './partner-card.tsx';
import { ProfileCard } from './profile-card.tsx';
import { useSettings } from './queries.ts';
import { SecurityCard } from './security-card.tsx';
import { SubscriptionCard } from './subscription-card.tsx';

const CompanyCard = lazy(() => import('../../organisations/company-card.tsx'));

export default function SettingsScreen(): ReactNode {
  return (
    <>
      <ScreenHeader title="Settings" above="Your profile, security and privacy" />
      <Loaded query={useSettings()}>
        {(settings) => (
          <div className="grid max-w-3xl gap-5">
            <ProfileCard settings={settings} />
            <SubscriptionCard membership={settings.membership} />
            {settings.roles.includes('partner') && offers('affiliates') && <PartnerCard />}
            <Suspense>{settings.hasCompany && <CompanyCard />}</Suspense>
            <NotificationsCard settings={settings} />
            <SecurityCard settings={settings} />
            <PrivacyChoicesCard settings={settings} />
            <DataCard />
          </div>
        )}
      </Loaded>
    </>
  );
}
