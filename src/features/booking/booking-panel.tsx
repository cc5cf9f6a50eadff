import { useState, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { track } from '#lib/analytics.ts';
import { publicApi } from '#lib/api/public-api.ts';
import { prefill } from '#lib/known-details.ts';
import { visitorFields } from '#lib/visitor-fields.ts';
import { TextArea, TextField } from '#ui/form/fields.tsx';
import { Submit, type FormValues } from '#ui/form/form.tsx';
import { Honeypot } from '#ui/form/honeypot.tsx';
import { Loading } from '#ui/states.tsx';
import { useHydrated } from '#ui/use-hydrated.ts';
import { ChooseTime } from './choose-time.tsx';
import { LinkedBooking, ManageBooking, type Booking } from './manage-booking.tsx';
import { prefillFromAccount } from './prefill-from-account.ts';

export function BookingPanel(): ReactNode {
  if (!useHydrated()) return <Loading label="Loading the diary" />;
  const token = new URLSearchParams(location.search).get('id');
  return token ? <LinkedBooking token={token} /> : <NewBooking />;
}

function NewBooking(): ReactNode {
  const [token] = useState(() => crypto.randomUUID());
  const [booking, setBooking] = useState<Booking>();

  async function book(when: { start: string; timeZone: string }, values: FormValues): Promise<void> {
    const { name = '', email = '', company, topic } = values;
    const body = { token, ...when, name, email, company, topic, ...visitorFields(values) };
    setBooking(await publicApi('POST /api/booking', { body }));
    // A reload should show the booking, and not invite a second one.
    history.replaceState(null, '', paths.booking(token));
    track('form_submitted', { label: 'booking' });
  }

  if (booking) return <ManageBooking token={token} initial={booking} />;
  return (
    <ChooseTime timeZone={Intl.DateTimeFormat().resolvedOptions().timeZone} onSubmit={book}>
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField name="name" label="Full name" autoComplete="name" required ref={prefillFromAccount} />
        <TextField
          name="email"
          label="Email"
          type="email"
          autoComplete="email"
          required
          ref={prefillFromAccount}
        />
      </div>
      <TextField name="company" label="Company (optional)" autoComplete="organization" ref={prefill} />
      <TextArea name="topic" label="What would you like to talk about? (optional)" rows={3} />
      <Honeypot />
      <Submit pendingLabel="Booking...">Book this time</Submit>
    </ChooseTime>
  );
}
