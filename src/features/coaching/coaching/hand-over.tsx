import type { ReactNode } from 'react';
import { spell } from '#domain/place/spelling.ts';
import { offers } from '#domain/site/offered.ts';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { Card } from '#ui/card.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Checkbox } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { toast } from '#ui/toasts.tsx';

type Standing = Reply<'GET /api/sessions'>;
type Props = Pick<Standing, 'coach' | 'timeZone'> & NonNullable<Standing['handOver']>;

/** Asks what a new coach may see. A no leaves a line from which the member can change their mind. */
export default function HandOver({ coach, timeZone, coachSince, isNews, coachSeesHealth }: Props): ReactNode {
  const since = formatDay(coachSince, timeZone);

  async function answer({ history, health }: FormValues): Promise<void> {
    const body = { coachSince, history: Boolean(history), health: Boolean(health) };
    await api('PUT /api/coaching/hand-over', { body });
    toast('success', 'Saved', `${coach} ${history ? 'can now' : 'cannot'} see what you shared before.`);
  }

  const choices = (then?: () => void): ReactNode => (
    <Form onSubmit={(values) => answer(values).then(then)}>
      <Checkbox name="history" label={`My messages, shared writing, forms and brief from before ${since}`} />
      <Checkbox
        name="health"
        label={offers('recovery') ? 'My health data: sleep, check-ins and Health Habits' : 'My health data'}
        defaultChecked={coachSeesHealth}
      />
      <Submit pendingLabel="Saving...">Save my choice</Submit>
    </Form>
  );

  return isNews ? (
    <Card title={`${coach} is now your coach`} className="mb-5 max-w-2xl wrap-anywhere">
      <p className="mb-4 text-muted">{spell`They see your goals and progress, and what you share from now on. Tick anything else that they may see.`}</p>
      {choices()}
    </Card>
  ) : (
    <div className="mb-5 flex flex-wrap items-center gap-x-3 text-sm text-muted">
      {coach} cannot see what you shared before {since}.
      <DialogButton label="Change" title={`What ${coach} may see`} variant="quiet">
        {choices}
      </DialogButton>
    </div>
  );
}
