import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { Notice } from '#ui/notice.tsx';

export function LapsedNotice(): ReactNode {
  const plans = (
    <a href={paths.pricing} className="link">
      View Plans
    </a>
  );
  return (
    <Notice kind="warning" action={plans}>
      Your access has ended. Your records are safe, and you can add to them again once you choose a plan.
    </Notice>
  );
}
