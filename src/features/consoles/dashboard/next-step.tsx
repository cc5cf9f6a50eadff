import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { offers } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { suiteOf } from '#features/progress/public.ts';
import type { Dashboard } from './queries.ts';

interface Step {
  title: string;
  why: string;
  href: string;
}

/** The day's work first, then what is slipping, then what has never been set up. */
function stepsFor({
  practice,
  kokoro,
  assessments,
  planAction,
  fromCoach,
}: Dashboard): (Step | false | undefined)[] {
  const activity = practice.activities.find(({ completed }) => !completed);
  const asked = fromCoach.actions.find(({ doneOn, dueOn }) => !doneOn && dueOn <= fromCoach.today);
  const behind = kokoro.outcomes.find(({ status }) => status === 'behind');
  const pending = suiteOf(assessments).find(({ recent }) => recent.length === 0);
  const hasBrandScore = assessments.some(({ kind, recent }) => kind === 'brand' && recent.length > 0);
  return [
    !practice.resting &&
      activity && {
        title: activity.title,
        why: `Today’s practice, ${activity.minutes} min`,
        href: paths.activity(activity.id),
      },
    asked && { title: asked.text, why: 'From your coach', href: paths.practice },
    planAction !== null && { title: planAction, why: 'From your plan', href: paths.practice },
    !kokoro.wroteToday && {
      title: 'Write a few lines about today',
      why: 'Your journal',
      href: paths.journal,
    },
    behind && { title: `Look at “${behind.name}”`, why: 'It is behind its pace', href: paths.outcomes },
    offers('brand-score') &&
      !hasBrandScore && {
        title: 'Find your brand score',
        why: 'A baseline to measure from',
        href: paths.brandAssessment,
      },
    kokoro.outcomes.length === 0 && {
      title: 'Set your first outcome',
      why: 'One figure that you want to move',
      href: paths.outcomes,
    },
    pending && {
      title: `Take ${pending.title}`,
      why: pending.duration,
      href: paths.assessment(pending.kind),
    },
  ];
}

export function NextStep({ dashboard }: { dashboard: Dashboard }): ReactNode {
  if (dashboard.practice.locked) return null;
  const { title, why, href } = stepsFor(dashboard).find((step) => !!step) ?? {
    title: 'That is everything for today',
    why: 'See how far you have come',
    href: paths.progress,
  };
  return (
    <a
      href={href}
      className="flex items-center justify-between gap-4 rounded-card bg-action p-5 text-paper transition hover:opacity-90 sm:p-6"
    >
      <span className="grid gap-1">
        <span className="text-sm">Next step · {why}</span>
        <span className="type-heading">{title}</span>
      </span>
      <ArrowRight className="shrink-0" />
    </a>
  );
}
