import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { ButtonLink } from '#ui/button.tsx';
import { useWide } from '#ui/use-wide.ts';
import { Insights } from './insights.tsx';

/** The engine in brief, for Progress. */
export default function EnginePanel(): ReactNode {
  return (
    <div className="grid gap-5">
      <Insights most={useWide() ? 2 : 1} />
      <ButtonLink href={paths.aiPlan} variant="secondary" className="justify-self-start">
        Your 90-day plan
      </ButtonLink>
    </div>
  );
}
