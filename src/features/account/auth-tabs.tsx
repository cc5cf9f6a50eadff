import { useState, type ReactNode } from 'react';
import { isSelfServe, readPlanId } from '#domain/billing/plan-ids.ts';
import { Tabs } from '#ui/tabs.tsx';
import { useHydrated } from '#ui/use-hydrated.ts';
import { signIn } from './auth-actions.ts';
import { SignInForm } from './sign-in-form.tsx';
import { SignUpForm } from './sign-up-form.tsx';
import { TrialForm, type TrialOffer } from './trial-form.tsx';

export type AuthTab = 'trial' | 'signin' | 'signup';

/** A link that names a plan is an offer of that plan's trial, whatever its `action` says. */
function tabAskedFor(query: URLSearchParams): AuthTab | undefined {
  const action = query.get('action')?.toLowerCase();
  if (action === 'signin') return action;
  if (query.has('plan')) return 'trial';
  return action === 'signup' ? action : undefined;
}

export function AuthTabs({ startOn, offer }: { startOn: AuthTab; offer: TrialOffer }): ReactNode {
  const query = new URLSearchParams(useHydrated() ? location.search : '');
  const [chosen, choose] = useState<AuthTab>();
  const plan = readPlanId(query.get('plan') ?? '');

  return (
    <Tabs
      label="Account"
      selected={chosen ?? tabAskedFor(query) ?? startOn}
      onSelect={choose}
      tabs={[
        {
          id: 'trial',
          label: `${offer.days}-Day Trial`,
          panel: <TrialForm offer={offer} plan={isSelfServe(plan) ? plan : 'mind'} />,
        },
        { id: 'signin', label: 'Sign In', panel: <SignInForm onSubmit={signIn} /> },
        { id: 'signup', label: 'Sign Up', panel: <SignUpForm /> },
      ]}
    />
  );
}
