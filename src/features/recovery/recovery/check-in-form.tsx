import type { ReactNode } from 'react';
import { ApiError } from '#domain/errors.ts';
import { spell } from '#domain/place/spelling.ts';
import type { CheckIn } from '#domain/recovery/recovery/day.ts';
import { CHECK_IN_QUESTIONS } from '#domain/recovery/recovery/questions.ts';
import { paths } from '#domain/site/paths.ts';
import { formatDate } from '#domain/time/format.ts';
import { queue } from '#lib/outbox/outbox.ts';
import type { Write } from '#lib/outbox/writes.ts';
import { Checkbox } from '#ui/form/fields.tsx';
import { Form, refuseFields, type FormValues } from '#ui/form/form.tsx';
import { Scale } from './scale.tsx';

export const QUESTIONS = Object.keys(CHECK_IN_QUESTIONS) as (keyof CheckIn)[];

const SAVE = 'PUT /api/check-ins/{date}';

export function checkInAfter(writes: Write[], date: string, stored: CheckIn | null): CheckIn | null {
  return writes.reduce(
    (before, write) => (write.endpoint === SAVE && write.params.date === date ? write.body : before),
    stored,
  );
}

export interface CheckInProps {
  today: string;
  checkIn: CheckIn | null;
  agreedToCheckIns: boolean;
}

/** `children` are its buttons. It checks the answers itself, since they may wait on the device. */
export function CheckInForm({
  today: date,
  checkIn,
  agreedToCheckIns,
  onDone,
  children,
}: CheckInProps & { onDone: () => void; children: ReactNode }): ReactNode {
  async function save(values: FormValues): Promise<void> {
    refuseFields(
      Object.fromEntries(
        QUESTIONS.map((name) => [
          name,
          !values[name] && `Choose from 1 to 5 for ${CHECK_IN_QUESTIONS[name].label.toLowerCase()}`,
        ]),
      ),
    );
    const consent = 'consent' in values;
    if (!agreedToCheckIns && !consent)
      throw new ApiError('invalid', spell`Please tick the box to agree that we may keep your check-ins.`);
    const answers = Object.fromEntries(QUESTIONS.map((name) => [name, Number(values[name])])) as CheckIn;
    queue(
      { endpoint: SAVE, params: { date }, body: { ...answers, consent }, late: { waited: true } },
      `Check-in: ${formatDate(date)}`,
      paths.dashboard,
    );
    onDone();
  }

  return (
    <Form onSubmit={save}>
      <div className="grid gap-1.5">
        {QUESTIONS.map((name) => (
          <Scale key={name} name={name} {...CHECK_IN_QUESTIONS[name]} defaultValue={checkIn?.[name]} />
        ))}
      </div>
      {!agreedToCheckIns && (
        <Checkbox
          name="consent"
          label={
            <span className="block text-sm">
              I agree to my check-ins being kept as health data. My coach sees them only if I allow it in
              Settings.
            </span>
          }
        />
      )}
      {children}
    </Form>
  );
}
