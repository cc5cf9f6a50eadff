import { useMutation } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import type { Draft } from '#domain/sales/onboarding/answers.ts';
import { paths } from '#domain/site/paths.ts';
import { cleanAddress } from '#domain/text/address.ts';
import { api } from '#lib/api/api.ts';
import { onboardingDraft } from '#lib/onboarding-draft.ts';
import { $session } from '#lib/session/session.ts';
import { Button, ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { toast } from '#ui/toasts.tsx';

/** Answers finished in this browser, unless they name another address: it may be a shared computer. */
function ownAnswers(): Draft | undefined {
  const draft = onboardingDraft.get();
  const session = $session.get();
  const email = cleanAddress(draft?.answers.email ?? '');
  return draft?.summary && (!email || ('email' in session && session.email.toLowerCase() === email))
    ? draft.answers
    : undefined;
}

/** On the dashboard: takes in the answers given before signing up, or else offers the questions once it `isTime`. */
export default function OnboardingOffer({
  status,
  isTime,
}: {
  status: 'offered' | 'skipped' | 'done';
  isTime: boolean;
}): ReactNode {
  const [carried] = useState(ownAnswers);
  const { mutate, isIdle, isError } = useMutation({
    async mutationFn(answers: Draft | undefined) {
      if (!answers) return void (await api('POST /api/onboarding/skip'));
      await api('PUT /api/onboarding/answers', { body: { answers } });
      onboardingDraft.set(undefined);
    },
    onError: (error) => toast('error', 'That was not saved', error.message),
  });

  useEffect(() => {
    if (!carried || !isIdle) return;
    if (status === 'done') onboardingDraft.set(undefined);
    else mutate(carried);
  }, [carried, status, isIdle, mutate]);

  if (status !== 'offered' || !isTime || (!isError && (carried || !isIdle))) return null;
  return (
    <Card className="flex flex-wrap items-center justify-between gap-3 max-sm:py-4">
      <div>
        <h2 className="font-serif text-xl sm:text-2xl">What are you working towards?</h2>
        <p className="mt-1 text-muted max-sm:hidden">
          A few short steps, about five minutes. You get your first steps at the end.
        </p>
      </div>
      <div className="flex gap-2">
        <ButtonLink href={paths.goals} variant="secondary">
          Set my goals
        </ButtonLink>
        <Button variant="quiet" onClick={() => mutate(undefined)}>
          Not now
        </Button>
      </div>
    </Card>
  );
}
