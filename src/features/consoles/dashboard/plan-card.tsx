import { Check, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { StatusBadge } from '#features/members/public.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Fold } from '#ui/fold.tsx';
import type { Dashboard } from './dashboard.ts';

export function PlanCard({ membership, benefits }: Pick<Dashboard, 'membership' | 'benefits'>): ReactNode {
  const canUpgrade = benefits.some(({ inPlan }) => !inPlan);
  return (
    <Fold title={membership.planName} aside={<StatusBadge {...membership} />}>
      <ul className="gap-x-8 text-[0.9375rem] sm:columns-2 xl:columns-3">
        {benefits.map(({ name, inPlan }) => {
          const included = membership.hasAccess && inPlan;
          return (
            <li key={name} className={`flex break-inside-avoid gap-2.5 py-1 ${included ? '' : 'text-muted'}`}>
              {included ? (
                <Check size={16} className="mt-1 shrink-0 text-good" />
              ) : (
                <Lock size={16} className="mt-1 shrink-0" />
              )}
              {name}
              {!included && <span className="sr-only">(not in your plan)</span>}
            </li>
          );
        })}
      </ul>
      <ButtonLink variant="secondary" href={paths.subscription} className="mt-4">
        {canUpgrade && membership.hasAccess ? 'Upgrade Your Plan' : 'Manage Subscription'}
      </ButtonLink>
    </Fold>
  );
}
