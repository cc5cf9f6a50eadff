import type { ReactNode } from 'react';
import { FromPlanToday } from '#features/ai/ai-coach/from-plan-today.tsx';
import { FromCoachToday } from '#features/coaching/coaching/from-coach.tsx';
import type { Today } from '#features/progress/practice/queries.ts';
import { TodaysPractice } from '#features/progress/practice/todays-practice.tsx';

export default function PracticeWithCards({ today }: { today: Today }): ReactNode {
  return (
    <TodaysPractice
      today={today}
      cards={
        <>
          <FromCoachToday />
          <FromPlanToday />
        </>
      }
    />
  );
}
