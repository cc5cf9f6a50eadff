import { useCallback, type ReactNode } from 'react';
import { describePaidTerms } from '#domain/calendar/one-to-ones/notice.ts';
import type { SessionType } from '#domain/calendar/one-to-ones/session-types.ts';
import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import { publicApi } from '#lib/api/public-api.ts';
import { rememberDetails } from '#lib/known-details.ts';
import { visitorFields } from '#lib/visitor-fields.ts';
import { Submit, type FormValues } from '#ui/form/form.tsx';
import { Loading } from '#ui/states.tsx';
import { useHydrated } from '#ui/use-hydrated.ts';
import { ChooseTime } from '../booking/choose-time.tsx';
import { NameAndEmail } from '../booking/name-and-email.tsx';
import LeftCheckout from './left-checkout.tsx';
import { Questions, writtenIn } from './questions.tsx';
import { useCheckout, type Price } from './use-checkout.tsx';

interface Props {
  type: Pick<SessionType, 'id' | 'questions' | 'cancelNoticeHours'>;
  price: Price;
}

export function PayToBook(props: Props): ReactNode {
  if (!useHydrated()) return <Loading label={spell`Loading the diary`} />;
  const left = new URLSearchParams(location.search).get('left');
  const form = <PayForm {...props} />;
  return left ? <LeftCheckout id={left}>{form}</LeftCheckout> : form;
}

function PayForm({ type, price }: Props): ReactNode {
  const { pay, warning } = useCheckout();
  const loadSlots = useCallback(
    () => publicApi('GET /api/booking/types/{id}/slots', { params: { id: type.id } }),
    [type.id],
  );

  function book(when: { start: string; timeZone: string }, values: FormValues): Promise<void> {
    const { name = '', email = '' } = values;
    rememberDetails({ name, email });
    const form = {
      type: type.id,
      ...when,
      name,
      email,
      amount: price.amount,
      origin: visitorFields().origin,
      ...writtenIn(type, values),
    };
    return pay(`${when.start} ${name} ${email}`, (tokens) =>
      publicApi('POST /api/booking/checkout', { body: { ...form, ...tokens } }),
    );
  }

  return (
    warning || (
      <ChooseTime
        timeZone={Intl.DateTimeFormat().resolvedOptions().timeZone}
        loadSlots={loadSlots}
        onSubmit={book}
      >
        {(slot) => (
          <>
            <NameAndEmail />
            <Questions {...type} />
            <p aria-live="polite" className={slot?.isLate ? 'text-caution' : 'text-muted'}>
              {describePaidTerms(type.cancelNoticeHours, slot?.isLate)}
            </p>
            <Submit pendingLabel="Going to payment...">Pay {price.text} and book</Submit>
            <p className="text-sm text-muted">
              The time is kept for you while you pay. Paying gives you an account, under our{' '}
              <a href={paths.terms} className="link">
                terms
              </a>{' '}
              and{' '}
              <a href={paths.privacy} className="link">
                privacy policy
              </a>
              .
            </p>
          </>
        )}
      </ChooseTime>
    )
  );
}
