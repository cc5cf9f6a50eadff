import { useState, type ReactNode } from 'react';
import { dateAt, dayIndex } from '#domain/time/day-index.ts';
import { LapsedNotice } from '#features/members/public.ts';
import { api } from '#lib/api/api.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Choices, TextField } from '#ui/form/fields.tsx';
import { Form, refuseFields, Submit, type FormValues } from '#ui/form/form.tsx';
import type { Review } from './review.ts';

export function ChoiceCard({ week, weeks, today, options, chosenNext, locked }: Review): ReactNode {
  const [isChanging, setChanging] = useState(false);
  const next = dateAt(dayIndex(week) + 7);
  const isOpen = week === weeks[0];
  const title = !isOpen
    ? 'One thing for the week after'
    : `One thing for ${next > today ? 'next' : 'this'} week`;

  async function choose({ option, text }: FormValues): Promise<void> {
    const chosen = text?.trim() || option;
    refuseFields({ option: !chosen && 'Choose one, or write your own' });
    await api('PUT /api/weekly-choices/{week}', { params: { week: next }, body: { text: chosen ?? '' } });
    setChanging(false);
  }

  if (!isOpen || locked || (chosenNext && !isChanging))
    return (
      <Card title={title} className="flex flex-col items-start">
        <p role="status" className={chosenNext ? 'mb-4 font-serif text-xl wrap-anywhere' : 'mb-4 text-muted'}>
          {chosenNext ?? 'You did not choose one.'}
        </p>
        {isOpen && locked && <LapsedNotice />}
        {isOpen && !locked && (
          <>
            <p className="mb-4 text-[0.9375rem] text-muted">
              It stands on Today through that week. Only you see it.
            </p>
            <Button variant="secondary" onClick={() => setChanging(true)}>
              Choose another
            </Button>
          </>
        )}
      </Card>
    );
  return (
    <Card title={title}>
      <Form onSubmit={choose}>
        <Choices
          name="option"
          legend="From your week"
          options={options.map(({ text, because }) => ({ value: text, label: text, hint: because }))}
        />
        <TextField name="text" label="Or in your own words" autoComplete="off" />
        <Submit size="regular" pendingLabel="Saving..." className="justify-self-start">
          Choose this
        </Submit>
      </Form>
    </Card>
  );
}
