import { useState, type ReactNode } from 'react';
import { CHECK_IN_QUESTIONS } from '#domain/recovery/recovery/questions.ts';
import { useWrites } from '#lib/outbox/writes.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Bars } from '#ui/charts/bars.tsx';
import { Submit } from '#ui/form/form.tsx';
import { checkInAfter, CheckInForm, QUESTIONS, type CheckInProps } from './check-in-form.tsx';

export function CheckInCard({ locked, ...props }: CheckInProps & { locked: boolean }): ReactNode {
  const [editing, setEditing] = useState(false);
  const checkIn = checkInAfter(useWrites(), props.today, props.checkIn);

  if (checkIn && !editing) {
    return (
      <Card title="Today’s check-in" aside="Saved">
        <Bars
          bars={QUESTIONS.map((name) => ({
            label: CHECK_IN_QUESTIONS[name].label,
            percent: 20 * checkIn[name],
            text: `${checkIn[name]} of 5`,
          }))}
        />
        {!locked && (
          <Button variant="secondary" className="mt-5" onClick={() => setEditing(true)}>
            Change my answers
          </Button>
        )}
      </Card>
    );
  }
  if (locked) return null;
  return (
    <Card title="Today’s check-in" aside="Ten seconds">
      <CheckInForm {...props} checkIn={checkIn} onDone={() => setEditing(false)}>
        <Submit pendingLabel="Saving..." size="regular">
          Save check-in
        </Submit>
      </CheckInForm>
    </Card>
  );
}
