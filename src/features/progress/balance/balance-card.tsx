import type { ReactNode } from 'react';
import { JOURNAL_PARTS, PART_NAMES } from '#domain/members/sharing/journal-parts.ts';
import type { Balance } from '#domain/progress/balance/balance.ts';
import { Card } from '#ui/card.tsx';
import { Rings } from '#ui/rings.tsx';
import { TEXT_TONE } from '#ui/tones.ts';

export function BalanceCard({ balance, children }: { balance: Balance; children?: ReactNode }): ReactNode {
  return (
    <Card title="Balance" aside={`${balance.overall}% overall`}>
      <div className="flex items-center gap-5">
        <Rings values={balance} stroke={7.5} gap={3.5} className="size-28 shrink-0" />
        <dl className="grid max-w-56 flex-1 gap-1.5">
          {JOURNAL_PARTS.map((part) => (
            <div key={part} className="flex justify-between gap-2">
              <dt className={`type-label ${TEXT_TONE[part === 'integration' ? 'muted' : part]}`}>
                {PART_NAMES[part]}
              </dt>
              <dd className="text-[0.9375rem] tabular-nums">{balance[part]}%</dd>
            </div>
          ))}
        </dl>
      </div>
      {children}
    </Card>
  );
}
