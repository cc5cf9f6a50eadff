import { useCallback, useState, type ReactNode } from 'react';
import type { ApiError } from '#domain/errors.ts';
import { paths } from '#domain/site/paths.ts';
import { formatDay, formatMoment } from '#domain/time/format.ts';
import { publicApi } from '#lib/api/public-api.ts';
import { useReply } from '#lib/api/use-reply.ts';
import { linkTag } from '#lib/link-tags.ts';
import { useLinkToken } from '#lib/use-link-token.ts';
import { ButtonLink } from '#ui/button.tsx';
import { CheckList } from '#ui/check-list.tsx';
import { Notice } from '#ui/notice.tsx';
import { Failed, Loaded, Loading } from '#ui/states.tsx';
import { OrderCode } from './order-code.tsx';
import { OrderForm, type Wanted } from './order-form.tsx';

export function BuyPanel(): ReactNode {
  const token = useLinkToken();
  if (token === undefined) return <Loading />;
  const offer = new URLSearchParams(location.search).get('offer') ?? '';
  if (!token && !offer)
    return (
      <div className="grid gap-4">
        <p>You have not chosen anything yet.</p>
        <ButtonLink href={paths.offers}>See what is on offer</ButtonLink>
      </div>
    );
  return token ? <Order key={token} private={token} /> : <Order offer={offer} />;
}

function Order({ offer, private: token }: Wanted): ReactNode {
  const [code, setCode] = useState(() => (token ? '' : (linkTag('code') ?? '')));
  const load = useCallback(
    async () => ({
      ...(await publicApi('GET /api/quote', { query: { offer, private: token, code } })),
      typed: code,
    }),
    [offer, token, code],
  );
  const quote = useReply(load);
  if (['not_found', 'conflict'].includes((quote.error as ApiError | null)?.code ?? ''))
    return (
      <div className="grid gap-4">
        <Notice kind="info">{quote.error?.message}</Notice>
        <ButtonLink variant="secondary" href={paths.book}>
          Talk to us
        </ButtonLink>
      </div>
    );
  return (
    <Loaded query={quote}>
      {(data) => (
        <div className="grid gap-5">
          <div className="grid gap-3 border-b pb-5">
            <h2 className="type-heading wrap-anywhere">{data.name}</h2>
            {data.at && <p className="font-semibold">{formatMoment(data.at)}</p>}
            <CheckList items={data.includes} />
            {data.heldUntil && (
              <p className="text-muted">This price is held for you until {formatDay(data.heldUntil)}.</p>
            )}
          </div>
          {data.canPay ? (
            <OrderForm wanted={{ offer, private: token }} quote={data} isStale={data.typed !== code}>
              {!token && (
                <>
                  {data.typed !== code && quote.error && (
                    <Failed error={quote.error} onRetry={quote.refetch} />
                  )}
                  <OrderCode checked={data.code} code={code} onChange={setCode} />
                </>
              )}
            </OrderForm>
          ) : (
            <Notice kind="info">
              Online payment is not set up yet. To buy this, write to{' '}
              <a href={`mailto:${data.contactEmail}`} className="link">
                {data.contactEmail}
              </a>
              .
            </Notice>
          )}
        </div>
      )}
    </Loaded>
  );
}
