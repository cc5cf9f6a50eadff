import { lazy } from 'react';

export const GoalsForm = lazy(() => import('./goals-form.tsx'));
