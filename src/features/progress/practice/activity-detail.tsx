import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { formatDate } from '#domain/time/format.ts';
import { ShareSwitch } from '#features/members/public.ts';
import { api, hasCode } from '#lib/api/api.ts';
import { sendWaiting } from '#lib/outbox/outbox.ts';
import { BackLink } from '#ui/back-link.tsx';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { CheckList } from '#ui/check-list.tsx';
import { Checkbox, TextArea } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { useSavedText } from '#ui/form/use-saved-text.ts';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { toast } from '#ui/toasts.tsx';
import { ActivityTypeLabel } from './activity-type.tsx';
import type { Today } from './queries.ts';
import { responseDraft, saveActivity, trackSave, type TodaysActivity } from './save-activity.ts';

export default function ActivityDetail({
  today,
  activity,
}: {
  today: Today;
  activity: TodaysActivity;
}): ReactNode {
  const draft = useSavedText(responseDraft(today.today, activity.id), activity.response, activity.title);
  const [opened] = useState(activity);
  const [, navigate] = useLocation();

  async function submit(values: FormValues): Promise<void> {
    // Only what was changed here is sent, so that this tab cannot undo what another has saved.
    const completed = 'completed' in values === opened.completed ? undefined : !opened.completed;
    const params = { date: today.today, id: activity.id };
    try {
      await draft.save(async (response, was) => {
        const body = { completed, ...(response !== was && { response, was: { response: was } }) };
        if (completed === undefined && response === was) return;
        // A tick that is still waiting must get there first.
        await sendWaiting();
        const now = await api('PATCH /api/practice/days/{date}/activities/{id}', { params, body });
        trackSave(today, activity.id, completed, body.response);
        const kept = `It is in your history, under ${formatDate(today.today, 'weekday')}.`;
        toast('success', 'Response saved', now.today === today.today ? undefined : kept);
      });
    } catch (error) {
      if (!hasCode(error, 'unavailable')) throw error;
      saveActivity(today, activity, completed, draft.read());
      draft.forget();
    }
    navigate(paths.practice);
  }

  const about = (
    <>
      <ActivityTypeLabel type={activity.type} /> · {activity.minutes} min
    </>
  );
  return (
    <>
      <BackLink href={paths.practice}>Back to Daily Practice</BackLink>
      <ScreenHeader title={activity.title} above={about} />
      <div className="grid items-start gap-5 lg:grid-cols-3">
        <Card className="lg:col-span-2">
          <p className="mb-5 text-lg">{activity.description}</p>
          <Form onSubmit={submit}>
            <TextArea
              name="response"
              label="Your response"
              hint={activity.response ? undefined : 'Only you can read this, unless you share it.'}
              {...draft.field}
              readOnly={today.locked}
            />
            <Checkbox
              name="completed"
              label="Mark as completed"
              defaultChecked={activity.completed}
              disabled={today.locked}
            />
            {activity.response && <ShareSwitch date={today.today} item={activity.id} />}
            <div className="flex flex-wrap justify-end gap-3">
              <ButtonLink href={paths.practice} variant="secondary" size="large" onClick={draft.forget}>
                Cancel
              </ButtonLink>
              <Submit pendingLabel="Saving..." disabled={today.locked}>
                Save Response
              </Submit>
            </div>
          </Form>
        </Card>
        <Card title="Tips">
          <CheckList items={activity.tips} />
        </Card>
      </div>
    </>
  );
}
