import type { ReactNode } from 'react';
import { LIMITS } from '#domain/limits.ts';
import { formatCount } from '#domain/text/counts.ts';
import { TextArea } from '#ui/form/fields.tsx';
import { Form, refuseFields } from '#ui/form/form.tsx';
import { useDraft } from '#ui/form/use-draft.tsx';
import { responseDraft, saveActivity, type PracticeDay, type TodaysActivity } from './save-activity.ts';

interface Props {
  today: PracticeDay;
  activity: TodaysActivity;
  onDone: () => void;
  /** Its buttons. */
  children: ReactNode;
}

/** An activity in brief, to be done where it stands. Sending it ticks the activity. */
export function ActivityForm({ today, activity, onDone, children }: Props): ReactNode {
  const draft = useDraft(responseDraft(today.today, activity.id), activity.response, activity.title);

  async function finish(): Promise<void> {
    const typed = draft.read();
    refuseFields({
      response:
        typed.text.length > LIMITS.message &&
        `Your response can be at most ${formatCount(LIMITS.message)} characters`,
    });
    saveActivity(today, activity, true, typed);
    draft.forget();
    onDone();
  }

  return (
    <Form onSubmit={finish}>
      <p>{activity.description}</p>
      <TextArea
        name="response"
        label="Your response"
        placeholder="Optional, and private unless you share it"
        rows={3}
        {...draft.field}
      />
      {children}
    </Form>
  );
}
