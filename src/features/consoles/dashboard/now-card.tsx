import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { DueDate, tickAction } from '#features/coaching/public.ts';
import { ActivityForm, ActivityTypeLabel, LineForm } from '#features/progress/public.ts';
import { CheckInForm } from '#features/recovery/public.ts';
import { stored } from '#lib/storage.ts';
import { Button, ButtonLink } from '#ui/button.tsx';
import { Form } from '#ui/form/form.tsx';
import { LinkList } from '#ui/link-list.tsx';
import { CHECK_IN, stepsOf, type Step } from './steps.ts';
import type { Home } from './use-home.ts';

/** The steps that were put off, under their date. */
const putOff = stored<Record<string, string[]>>('localStorage', 'later');

/** The next step appears under the same finger, and must not take the second half of a double tap. */
function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target instanceof HTMLButtonElement)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Answers "what now?", and lets it be done on the spot. `?do=ID` chooses the step, as a reminder does. */
export function NowCard({ home }: { home: Home }): ReactNode {
  const [query, setQuery] = useSearchParams();
  const [passed, setPassed] = useState(() => putOff.get()?.[home.today] ?? []);
  const [hasJustDone, setJustDone] = useState(false);
  const steps = stepsOf(home);
  const step =
    steps.find(({ id }) => id === query.get('do')) ??
    steps.find(({ id, isDue }) => isDue && !passed.includes(id));
  function moveOn(isDone: boolean): void {
    const now = step && !isDone ? [...passed, step.id] : passed;
    putOff.set({ [home.today]: now });
    setPassed(now);
    setJustDone(isDone);
    setQuery({}, { replace: true });
  }
  const { about, title, body } = step
    ? ask(
        step,
        home,
        () => moveOn(true),
        () => moveOn(false),
      )
    : sumUp(home, steps);

  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(step?.id);
  useEffect(() => {
    // The button that was pressed has gone, and with it the keyboard's place.
    if (shown.current !== step?.id && document.activeElement === document.body) heading.current?.focus();
    shown.current = step?.id;
  }, [step?.id]);

  return (
    <section
      aria-label="Now"
      onClickCapture={ignoreSecondTap}
      className="min-w-0 rounded-card border border-edge bg-surface p-4 sm:p-7"
    >
      <p className="text-sm text-muted">
        {hasJustDone && step?.isDue && <strong className="text-good">Well done. Next: </strong>}
        {about}
      </p>
      <h2
        ref={heading}
        tabIndex={-1}
        className="mt-0.5 mb-3 type-heading wrap-anywhere sm:mb-4 sm:text-[1.75rem]"
      >
        {title}
      </h2>
      <div key={`${home.today} ${step?.id}`}>{body}</div>
    </section>
  );
}

type Contents = Record<'about' | 'title' | 'body', ReactNode>;

function ask(step: Step, home: Home, onDone: () => void, onPass: () => void): Contents {
  const buttons = (label: string, link?: ReactNode): ReactNode => (
    <div className="flex items-center gap-2">
      <Button type="submit" className="min-w-32">
        {label}
      </Button>
      <Button variant="quiet" className="mr-auto" onClick={onPass}>
        Later
      </Button>
      {link}
    </div>
  );
  const more = (href: string, label: string): ReactNode => (
    <a href={href} className="py-2 text-sm link">
      {label}
    </a>
  );

  if (step.kind === 'activity') {
    const { activity } = step;
    return {
      about: (
        <>
          {home.hasPractised ? (
            <ActivityTypeLabel type={activity.type} />
          ) : (
            <strong className="text-ink">Start here</strong>
          )}{' '}
          · {activity.minutes} min{activity.completed && ' · Done'}
        </>
      ),
      title: activity.title,
      body: (
        // A response that was saved elsewhere opens the box afresh.
        <ActivityForm key={activity.response} today={home} activity={activity} onDone={onDone}>
          {buttons(activity.completed ? 'Save' : 'Done', more(paths.activity(activity.id), 'Tips'))}
        </ActivityForm>
      ),
    };
  }
  if (step.kind === 'action') {
    const { action } = step;
    const tick = async (): Promise<void> => {
      tickAction(action, home.today, true);
      onDone();
    };
    return {
      about: (
        <>
          {action.isOwn ? 'Your own action' : 'From your coach'} ·{' '}
          {action.doneOn ? 'Done' : <DueDate action={action} today={home.today} />}
        </>
      ),
      title: action.text,
      body: <Form onSubmit={tick}>{buttons('Done')}</Form>,
    };
  }
  if (step.kind === CHECK_IN)
    return {
      about: 'Check-in · ten seconds',
      title: 'How are you today?',
      body: (
        <CheckInForm {...home} onDone={onDone}>
          {buttons('Save check-in')}
        </CheckInForm>
      ),
    };
  return {
    about: home.wrote ? 'Another line in your journal' : 'A line in your journal',
    title: home.prompt.text,
    body: (
      <LineForm date={home.today} prompt={home.prompt} onDone={onDone}>
        {buttons('Save line', more(paths.journal, 'Journal'))}
      </LineForm>
    ),
  };
}

function sumUp({ suggestion, resting, hasPractised }: Home, steps: Step[]): Contents {
  const isDone = !steps.some(({ isDue }) => isDue);
  return {
    about: resting ? 'A rest day, so your streak is safe' : isDone ? 'Done' : 'Put off until later',
    title: isDone ? 'That is everything for today' : 'The rest can wait',
    body:
      suggestion && hasPractised ? (
        <>
          <p className="mb-3 text-muted">If you have a few more minutes:</p>
          <LinkList links={[{ label: suggestion.title, note: suggestion.why, href: suggestion.href }]} />
        </>
      ) : (
        <ButtonLink href={paths.progress} variant="secondary">
          See how far you have come
        </ButtonLink>
      ),
  };
}
