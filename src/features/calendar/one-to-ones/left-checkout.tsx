import { useCallback, type ReactNode } from 'react';
import { publicApi } from '#lib/api/public-api.ts';
import { useReply } from '#lib/api/use-reply.ts';
import { Notice } from '#ui/notice.tsx';
import { Loaded } from '#ui/states.tsx';
import { takeFocus } from '#ui/take-focus.ts';

interface Props {
  id: string;
  /** Must be stable. */
  onSettled?: () => Promise<void>;
  children?: ReactNode;
}

/** For somebody who has come from Checkout: their time is booked if they paid, and freed if not. Its children wait for that. */
export default function LeftCheckout({ id, onSettled, children }: Props): ReactNode {
  const left = useReply(
    useCallback(async () => {
      const outcome = await publicApi('POST /api/booking/release', { body: { id } });
      await onSettled?.();
      return outcome;
    }, [id, onSettled]),
  );
  return (
    <Loaded query={left}>
      {({ isPaid }) => (
        <div className="grid gap-5">
          <div ref={takeFocus} tabIndex={-1} className="outline-none">
            {isPaid ? (
              <Notice kind="success">Your payment went through, and the details are in your email.</Notice>
            ) : (
              <Notice kind="info">You have not been charged, and that time is no longer kept for you.</Notice>
            )}
          </div>
          {children}
        </div>
      )}
    </Loaded>
  );
}
