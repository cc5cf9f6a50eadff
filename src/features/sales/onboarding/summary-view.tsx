import type { ReactNode } from 'react';
import type { Draft } from '#domain/sales/onboarding/answers.ts';
import type { Step } from '#domain/sales/onboarding/steps.ts';
import type { Summary } from '#domain/sales/onboarding/summary.ts';
import { paths } from '#domain/site/paths.ts';
import { Button, ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { CheckList } from '#ui/check-list.tsx';
import { takeFocus } from '#ui/take-focus.ts';

const NOT_SHOWN = ['firstName', 'lastName', 'email', 'challenges'];

interface Props {
  steps: Step[];
  summary: Summary;
  answers: Draft;
  onChange: () => void;
  /** A member has a plan already, so their first steps lead and the recommendation comes last. */
  isMember?: boolean;
  /** What to do about the recommended plan. */
  children: ReactNode;
}

export function SummaryView({
  steps,
  summary: { plan, reasons, firstSteps },
  answers,
  onChange,
  isMember = false,
  children,
}: Props): ReactNode {
  const given = steps
    .flatMap(({ questions }) => questions)
    .map(({ name, label }) => ({ name, label, value: [answers[name]].flat().join(', ') }))
    .filter(({ name, value }) => value && !NOT_SHOWN.includes(name));
  const recommendation = (
    <Card className="sm:p-8">
      <p className="type-label text-accent">
        {answers.firstName ? `For you, ${answers.firstName}` : 'For you'}
      </p>
      <h2
        ref={isMember ? undefined : takeFocus}
        tabIndex={-1}
        className={`mt-1 ${isMember ? 'type-heading' : 'type-title'}`}
      >
        We recommend {plan.name}
      </h2>
      <p className="mt-3 text-lg text-muted">
        {reasons.join(' ')} It is {plan.isFree ? 'free' : `${plan.price} a ${plan.interval ?? 'month'}`}.
      </p>
      <CheckList items={plan.features} className="mt-5" />
      <div className="mt-6 flex flex-wrap gap-3 max-sm:*:w-full">{children}</div>
    </Card>
  );
  return (
    <div className="grid gap-5">
      {!isMember && recommendation}
      <Card className="sm:p-8">
        <h2 ref={isMember ? takeFocus : undefined} tabIndex={-1} className="mb-4 type-heading">
          Your first steps
        </h2>
        <dl className="grid gap-4">
          {firstSteps.map(({ challenge, step }) => (
            <div key={challenge}>
              <dt className="font-semibold">{challenge}</dt>
              <dd className="text-muted">{step}</dd>
            </div>
          ))}
        </dl>
        {isMember && (
          <ButtonLink href={paths.practice} className="mt-5">
            Go to today’s practice
          </ButtonLink>
        )}
      </Card>
      <Card title="What you told us" className="sm:p-8">
        <dl className="grid gap-2.5">
          {given.map(({ name, label, value }) => (
            <div key={name} className="grid gap-x-4 sm:grid-cols-[9rem_1fr]">
              <dt className="text-muted">{label}</dt>
              <dd className="wrap-anywhere whitespace-pre-line">{value}</dd>
            </div>
          ))}
        </dl>
        {given.length === 0 && (
          <p className="text-muted">Nothing yet. A few answers will make this more your own.</p>
        )}
        <Button variant="secondary" className="mt-5" onClick={onChange}>
          Change my answers
        </Button>
      </Card>
      {isMember && recommendation}
    </div>
  );
}
