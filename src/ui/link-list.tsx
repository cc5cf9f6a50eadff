import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';

export interface Listed {
  label: string;
  note?: string;
  href: string;
}

export function LinkList({ links, empty }: { links: Listed[]; empty?: string }): ReactNode {
  if (links.length === 0) return <p className="text-muted">{empty}</p>;
  return (
    <ul className="-my-2 divide-y text-[0.9375rem]">
      {links.map(({ label, note, href }, index) => (
        <li key={index}>
          <a href={href} className="group flex min-h-11 items-center justify-between gap-3 py-2">
            <span className="grid min-w-0 leading-snug">
              <span className="line-clamp-2 wrap-anywhere group-hover:underline">{label}</span>
              <span className="text-sm text-muted">{note}</span>
            </span>
            <ChevronRight size={16} className="shrink-0 text-muted" />
          </a>
        </li>
      ))}
    </ul>
  );
}
