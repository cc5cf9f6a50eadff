import type { ReactNode } from 'react';
import { TEXT_TONE, type Tone } from './tones.ts';

export function Badge({ tone = 'muted', children }: { tone?: Tone; children?: ReactNode }): ReactNode {
  return (
    <span
      className={`inline-block rounded-full bg-wash px-2.5 py-0.5 text-[0.8125rem] font-semibold whitespace-nowrap ${TEXT_TONE[tone]}`}
    >
      {children}
    </span>
  );
}
