import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Benefit } from '#domain/members/billing/benefits.ts';
import { paths } from '#domain/site/paths.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ButtonLink } from '#ui/button.tsx';
import { hadAPlan } from './membership-notice.tsx';

interface Props {
  benefit: Benefit;
  /** Left out, it is read from the member's subscription. */
  lapsed?: boolean;
  /** What the benefit offers. */
  children?: ReactNode;
}

/** Stands in for something that the member cannot open: what it offers, and the way to it. */
export function Locked({ benefit, lapsed, children }: Props): ReactNode {
  const { data: billing } = useRead('GET /api/billing');
  const { name: label, comesWith } = billing?.benefits[benefit] ?? {};
  const hasNoPlan = lapsed ?? billing?.membership.hasAccess === false;
  const hasEnded = hasNoPlan && billing && hadAPlan(billing.membership);
  return (
    <section aria-label={label} className="grid justify-items-start gap-4 rounded-card bg-wash p-5 sm:p-8">
      <p className="flex gap-2 type-label text-spirit">
        <LockKeyhole size={16} className="mt-0.5 shrink-0" />
        {hasEnded
          ? 'Your access has ended, and your records are safe'
          : comesWith && `Comes with ${comesWith}`}
      </p>
      {label ? <h2 className="type-heading">{label}</h2> : <div className="h-7.5" />}
      {children && <div className="grid max-w-prose gap-3">{children}</div>}
      <ButtonLink href={paths.subscription}>{hasNoPlan ? 'View Plans' : 'Upgrade Your Plan'}</ButtonLink>
    </section>
  );
}
