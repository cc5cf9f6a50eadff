import type { ReactNode } from 'react';
import { OwnReports } from '../sponsor-report/own-reports.tsx';
import { OwnAgreements } from './agreements-cards.tsx';

/** A member can have either with no engagement. */
export default function OwnPapers(): ReactNode {
  return (
    <>
      <OwnReports />
      <OwnAgreements />
    </>
  );
}
