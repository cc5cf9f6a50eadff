import { useRef, useState, type ReactNode } from 'react';
import type { ApiError } from '#domain/errors.ts';
import type { Reply } from '#lib/api/types.ts';
import { partnerTag } from '#lib/partner-tag.ts';
import { purchaseToken } from '#lib/purchase-token.ts';
import { Button } from '#ui/button.tsx';
import { takeFocus } from '#ui/take-focus.ts';

export interface Price {
  amount: number;
  text: string;
}

type Checkout = Reply<'POST /api/booking/checkout'>;
type Start = (tokens: { token: string; replaces?: string; partnerTag?: string }) => Promise<Checkout>;

function goTo({ url, backTo }: Checkout): Promise<never> {
  // So that the browser's Back button frees the time, as Stripe's own link does.
  history.replaceState(null, '', backTo);
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  location.assign(url);
  // It never settles, so the form keeps its drafts for somebody who comes back.
  return new Promise(() => undefined);
}

/** `choice` names what is being bought and by whom. The same one, sent again, finds its own hold. */
export function useCheckout(): { pay: (choice: string, start: Start) => Promise<void>; warning: ReactNode } {
  const last = useRef<{ choice: string; token: string; replaces?: string }>(undefined);
  const [unheld, setUnheld] = useState<Checkout>();

  async function pay(choice: string, start: Start): Promise<void> {
    if (last.current?.choice !== choice)
      last.current = {
        choice,
        token: crypto.randomUUID(),
        replaces: last.current?.token ?? purchaseToken.get(),
      };
    const { token, replaces } = last.current;
    const checkout = await start({ token, replaces, partnerTag: partnerTag() }).catch((error: ApiError) => {
      // Its checkout may have closed, so the next try needs a token of its own.
      if (error.code === 'conflict' && last.current) last.current.choice = '';
      throw error;
    });
    purchaseToken.set(token);
    if (checkout.isHeld) await goTo(checkout);
    else setUnheld(checkout);
  }

  const warning = unheld && (
    <div className="grid gap-4">
      <h2 ref={takeFocus} tabIndex={-1} className="type-heading">
        We cannot keep this time while you pay
      </h2>
      <p className="text-muted">
        Several bookings are waiting for payment. It is yours if it is still free when you have paid. If not,
        you get a credit to book another time with.
      </p>
      <Button size="large" onClick={() => void goTo(unheld)}>
        Go on to payment
      </Button>
    </div>
  );
  return { pay, warning };
}
