import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { classNames } from './class-names.ts';

export function CheckList({ items, className }: { items: string[]; className?: string }): ReactNode {
  return (
    <ul className={classNames('grid content-start gap-2.5', className)}>
      {items.map((item) => (
        <li key={item} className="flex gap-2.5">
          <Check size={16} className="mt-1 shrink-0 text-good" />
          {item}
        </li>
      ))}
    </ul>
  );
}
