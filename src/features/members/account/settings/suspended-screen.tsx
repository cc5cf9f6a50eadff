import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { ButtonLink } from '#ui/button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { HeldSubscription } from '../../billing/held-subscription.tsx';
import { DataCard } from './data-card.tsx';
import { useSettings } from './queries.ts';

/** All that a suspended member can open. */
export default function SuspendedScreen(): ReactNode {
  const settings = useSettings();
  const isOpen = settings.data?.suspended === false;
  return (
    <>
      <ScreenHeader title={isOpen ? 'Your account is open' : 'Account suspended'} />
      <Loaded query={settings}>
        {({ contactEmail }) =>
          isOpen ? (
            // A page of its own, so that the navigation comes back.
            <ButtonLink href={paths.dashboard} target="_top">
              Go to your dashboard
            </ButtonLink>
          ) : (
            <div className="grid max-w-3xl gap-5">
              <p className="type-lede">
                Your records are kept. To talk about it, write to{' '}
                <a className="link wrap-anywhere" href={`mailto:${contactEmail}`}>
                  {contactEmail}
                </a>
                .
              </p>
              <HeldSubscription />
              <DataCard open />
            </div>
          )
        }
      </Loaded>
    </>
  );
}
