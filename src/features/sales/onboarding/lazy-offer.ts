import { lazy } from 'react';

export const OnboardingOffer = lazy(() => import('./onboarding-offer.tsx'));
