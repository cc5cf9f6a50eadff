import { useRef, useState, type ReactNode } from 'react';
import { intervalAskedFor } from '#domain/members/billing/intervals.ts';
import { readPlan } from '#domain/members/billing/read-plan.ts';
import { paths } from '#domain/site/paths.ts';
import type { FormValues } from '#ui/form/form.tsx';
import { Notice } from '#ui/notice.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { Toaster } from '#ui/toasts.tsx';
import { useHydrated } from '#ui/use-hydrated.ts';
import { carryOn, continueWithGoogle, signIn } from './auth-actions.ts';
import { GoogleButton } from './google-button.tsx';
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

// Read once, so that signing up here does not change the page under the person.
const arrivedSignedIn = !import.meta.env.SSR && 'signedIn' in document.documentElement.dataset;

export function AuthTabs({ startOn, offer }: { startOn: AuthTab; offer: TrialOffer }): ReactNode {
  const hydrated = useHydrated();
  const query = new URLSearchParams(hydrated ? location.search : '');
  const [chosen, choose] = useState<AuthTab>();
  const plan = readPlan(query.get('plan') ?? '', offer.plans);
  const asked = chosen ?? tabAskedFor(query) ?? startOn;
  const hasTrial = offer.plans.length > 0;
  const tab = asked === 'trial' && !hasTrial ? 'signup' : asked;
  const panels = useRef<HTMLDivElement>(null);

  /** Someone who signs up with Google from the trial tab gets the plan that they picked there. */
  function withGoogle(): Promise<never> {
    const picked = panels.current?.querySelector<HTMLInputElement>('[name=plan]:checked')?.value;
    return continueWithGoogle(tab === 'trial' ? picked : undefined);
  }

  return (
    <div ref={panels}>
      {hydrated && arrivedSignedIn && tab !== 'signin' && (
        <div className="mb-5">
          <Notice
            kind="info"
            action={
              <a href={paths.subscription} className="link">
                Choose or change your plan
              </a>
            }
          >
            You are already signed in. This form makes a new account.
          </Notice>
        </div>
      )}
      <Tabs
        label="Account"
        selected={tab}
        onSelect={choose}
        tabs={[
          {
            id: 'trial' as const,
            label: `${offer.days}-Day Trial`,
            panel: (
              <TrialForm
                offer={offer}
                plan={plan?.id ?? offer.featured}
                interval={intervalAskedFor(query) ?? 'month'}
              />
            ),
          },
          { id: 'signin' as const, label: 'Sign In', panel: <MemberSignIn /> },
          { id: 'signup' as const, label: 'Sign Up', panel: <SignUpForm /> },
        ].slice(hasTrial ? 0 : 1)}
      />
      <GoogleButton onPress={withGoogle} />
      <p className="mt-4 text-center text-sm text-muted">
        By continuing you agree to the{' '}
        <a href={paths.terms} className="link">
          Terms of Service
        </a>
        , and have seen the{' '}
        <a href={paths.privacy} className="link">
          Privacy Policy
        </a>
        .
      </p>
      <Toaster />
    </div>
  );
}

function MemberSignIn(): ReactNode {
  const [signedIn, setSignedIn] = useState(false);

  async function submit(values: FormValues): Promise<never> {
    const home = await signIn(values);
    setSignedIn(true);
    return carryOn(home);
  }

  return (
    <div className="grid gap-4">
      {signedIn && <Notice kind="success">Successfully signed in!</Notice>}
      <SignInForm onSubmit={submit} />
    </div>
  );
}
