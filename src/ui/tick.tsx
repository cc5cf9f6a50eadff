import { Check } from 'lucide-react';
import type { ReactNode } from 'react';

/** The look of a done or open item. Whatever holds it must say which in words. */
export function Tick({ done }: { done: boolean }): ReactNode {
  return (
    <span
      className={`grid size-6 shrink-0 place-items-center rounded-full border transition ${done ? 'border-action bg-action text-paper' : 'border-edge'}`}
    >
      {done && <Check size={15} strokeWidth={3} />}
    </span>
  );
}
