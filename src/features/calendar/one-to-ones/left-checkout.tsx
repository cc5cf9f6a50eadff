import { useCallback, type ReactNode } from 'react';
import { publicApi } from '#lib/api/public-api.ts';
import { Notice } from '#ui/notice.tsx';
import { Loaded } from '#ui/states.tsx';
import { useReply } from '#lib/api/use-reply.ts';

/** Frees the time that was kept for somebody who has come back from Checkout. Its children wait for that. */
export default function LeftCheckout({ id, children }: { id: string; children?: ReactNode }): ReactNode {
  const left = useReply(useCallback(() => publicApi('POST /api/booking/release', { body: { id } }), [id]));
  return (
    <Loaded query={left}>
      {({ isPaid }) => (
        <div className="grid gap-5">
          {isPaid ? (
            <Notice kind="success">Your payment went through, and the details are in your email.</Notice>
          ) : (
            <Notice kind="info">You have not been charged, and that time is no longer kept for you.</Notice>
          )}
          {children}
        </div>
      )}
    </Loaded>
  );
}
