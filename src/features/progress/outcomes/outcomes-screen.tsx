import type { ReactNode } from 'react';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { OutcomeTracker } from './outcome-tracker.tsx';

export default function OutcomesScreen(): ReactNode {
  return (
    <>
      <ScreenHeader title="Outcomes" />
      <OutcomeTracker />
    </>
  );
}
