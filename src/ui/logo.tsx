import type { ReactNode } from 'react';
import { Rings } from './rings.tsx';

export function Logo({ name, href }: { name: string; href: string }): ReactNode {
  return (
    <a
      href={href}
      className="inline-flex min-h-11 items-center gap-2.5 font-serif text-[1.1875rem] leading-tight font-medium tracking-tight"
    >
      <Rings className="size-7.5 shrink-0" />
      {name}
    </a>
  );
}
