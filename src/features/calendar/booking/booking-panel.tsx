import { useRef, useState, type ReactNode } from 'react';
import { describeSession } from '#domain/calendar/booking/when.ts';
import type { ApiError } from '#domain/errors.ts';
import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import { track } from '#lib/analytics.ts';
import { publicApi } from '#lib/api/public-api.ts';
import { prefill } from '#lib/known-details.ts';
import { visitorFields } from '#lib/visitor-fields.ts';
import { DraftArea } from '#ui/form/draft-area.tsx';
import { TextField } from '#ui/form/fields.tsx';
import { Submit, type FormValues } from '#ui/form/form.tsx';
import { Honeypot } from '#ui/form/honeypot.tsx';
import { Loading } from '#ui/states.tsx';
import { takeFocus } from '#ui/take-focus.ts';
import { useHydrated } from '#ui/use-hydrated.ts';
import { ChooseTime } from './choose-time.tsx';
import { LinkedBooking, ManageBooking, type Booking } from './manage-booking.tsx';
import { NameAndEmail } from './name-and-email.tsx';

export function BookingPanel(): ReactNode {
  if (!useHydrated()) return <Loading label={spell`Loading the diary`} />;
  const token = new URLSearchParams(location.search).get('id');
  return token ? <LinkedBooking token={token} /> : <NewBooking />;
}

function NewBooking(): ReactNode {
  const lastTry = useRef<{ email: string; token: string; replaces?: string }>(undefined);
  const [made, setMade] = useState<{ token: string; booking: Booking }>();

  async function book(when: { start: string; timeZone: string }, values: FormValues): Promise<void> {
    const { name = '', email = '', company, topic } = values;
    // The token is in the email, so one that went to a mistyped address must not open the real booking.
    const last = lastTry.current;
    const attempt =
      last?.email === email ? last : { email, token: crypto.randomUUID(), replaces: last?.token };
    lastTry.current = attempt;
    const body = { ...attempt, ...when, name, company, topic, ...visitorFields(values) };
    const booking = await publicApi('POST /api/booking', { body }).catch((error: ApiError) => {
      if (error.code === 'invalid') lastTry.current = last;
      throw error;
    });
    setMade({ token: attempt.token, booking });
    // A reload should show the booking, and not invite a second one.
    if (booking.status !== 'unconfirmed') history.replaceState(null, '', paths.booking(attempt.token));
    track('form_submitted', { label: 'booking' });
  }

  if (made?.booking.status === 'unconfirmed') return <CheckYourEmail booking={made.booking} />;
  if (made) return <ManageBooking token={made.token} initial={made.booking} />;
  return (
    <ChooseTime timeZone={Intl.DateTimeFormat().resolvedOptions().timeZone} onSubmit={book}>
      <NameAndEmail />
      <TextField name="company" label="Company (optional)" autoComplete="organization" ref={prefill} />
      <DraftArea
        draft="booking"
        name="topic"
        label="What would you like to talk about? (optional)"
        rows={3}
      />
      <Honeypot />
      <Submit pendingLabel="Booking...">Book this time</Submit>
    </ChooseTime>
  );
}

function CheckYourEmail({ booking }: { booking: Booking }): ReactNode {
  return (
    <div className="grid gap-4">
      <h2 ref={takeFocus} tabIndex={-1} className="type-title">
        One more step: check your email
      </h2>
      <p className="text-lg">{describeSession(booking, booking.timeZone)}</p>
      <p className="text-muted">
        This time is not booked yet. It is yours as soon as you confirm it from the link that we have sent.
      </p>
    </div>
  );
}
