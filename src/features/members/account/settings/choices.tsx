import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { offers } from '#domain/site/offered.ts';
import { api } from '#lib/api/api.ts';
import { Fold } from '#ui/fold.tsx';
import { toast } from '#ui/toasts.tsx';
import { type Changes, type Settings } from './queries.ts';
import { ROW, RowText } from './row.tsx';

const SWITCH =
  'h-7 w-12 shrink-0 cursor-pointer appearance-none rounded-full border border-edge bg-wash p-[3px] transition before:block before:size-5 before:rounded-full before:bg-muted before:transition checked:border-ink checked:bg-ink checked:before:translate-x-5 checked:before:bg-paper forced-colors:appearance-auto';

interface ChoiceProps {
  title: string;
  note: string;
  on: boolean;
  change: (on: boolean) => Changes;
}

/** It saves as it is switched, and goes back if that fails. */
function Choice({ title, note, on, change }: ChoiceProps): ReactNode {
  const [wanted, setWanted] = useState<boolean>();
  const save = useMutation({
    scope: { id: 'settings' },
    mutationFn: (value: boolean) => api('PATCH /api/settings', { body: change(value) }),
    onSuccess: (_, value) => toast('success', 'Settings saved', `${title}: ${value ? 'on' : 'off'}.`),
    onError: (error) => toast('error', 'Not saved', error.message),
  });

  function choose(value: boolean): void {
    setWanted(value);
    save.mutate(value, { onSettled: () => setWanted(undefined) });
  }

  return (
    <label className={`${ROW} cursor-pointer`}>
      <RowText title={title} note={note} />
      <input
        type="checkbox"
        role="switch"
        className={SWITCH}
        checked={wanted ?? on}
        onChange={({ target }) => choose(target.checked)}
      />
    </label>
  );
}

export function NotificationsCard({
  settings: { notifications, emailVerified },
}: {
  settings: Settings;
}): ReactNode {
  const choices = [
    [
      'email',
      'Email notifications',
      'Reminders and updates. Email about security and payments always comes.',
    ],
    ['push', 'Push notifications', 'Reminders and your inbox, on the devices where you have allowed them.'],
    [
      'marketing',
      'Marketing emails',
      `Articles, events and offers.${emailVerified ? '' : ' They start once your address is confirmed.'}`,
    ],
  ] as const;
  return (
    <Fold title="Notifications">
      {choices.map(([key, title, note]) => (
        <Choice
          key={key}
          title={title}
          note={note}
          on={notifications[key]}
          change={(on) => ({ notifications: { [key]: on } })}
        />
      ))}
    </Fold>
  );
}

const HEALTH = offers('recovery')
  ? 'Sleep, recovery, check-ins and health habits.'
  : 'Your health habits, and any other health records that we hold.';

const CONSENTS = [
  ['coachSeesHealth', 'My coach can see my health data', HEALTH],
  [
    'modelSeesProgress',
    'An outside AI model can use my progress',
    'Goals, outcomes, scores, practice completion, actions, booked sessions, forms that you send your coach, course work and work-style assessments, with your first name, your plan and what you ask the assistant.',
  ],
  ['modelSeesJournal', 'An outside AI model can use my writing', 'Journal entries and practice responses.'],
  ['modelSeesHealth', 'An outside AI model can use my health data', HEALTH],
] as const;

export function PrivacyChoicesCard({ settings: { consents } }: { settings: Settings }): ReactNode {
  return (
    <Fold title="Privacy">
      <p className="mb-4 text-muted">
        Each is off until you turn it on, and turning it off takes effect at once.
      </p>
      {CONSENTS.map(([key, title, note]) => (
        <Choice
          key={key}
          title={title}
          note={note}
          on={consents[key]}
          change={(on) => ({ consents: { [key]: on } })}
        />
      ))}
    </Fold>
  );
}
