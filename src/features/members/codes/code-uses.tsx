import type { ReactNode } from 'react';
import { formatMoney } from '#domain/money/money.ts';
import { paths } from '#domain/site/paths.ts';
import { formatDay } from '#domain/time/format.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { Paged } from '#ui/paged.tsx';

export default function CodeUses({ name: code }: { name: string }): ReactNode {
  const uses = usePages('GET /api/admin/codes/{name}/uses', { params: { name: code } });
  return (
    <Paged query={uses} empty={<p className="text-muted">Nobody has used it yet.</p>}>
      {(rows) => (
        <ul className="divide-y">
          {rows.map(({ id, memberId, name, item, state, amount, currency, at }) => (
            <li key={id} className="py-3 wrap-anywhere first:pt-0 last:pb-0">
              {memberId ? (
                <a href={paths.adminUser(memberId)} className="link">
                  {name || 'A member'}
                </a>
              ) : (
                'Somebody with no account'
              )}
              <p className="text-sm text-muted">
                {item}, {formatMoney(amount, currency)} off.{' '}
                {state === 'held' ? 'At Checkout now' : formatDay(at)}
              </p>
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}
