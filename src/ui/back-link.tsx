import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';

export function BackLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <a
      href={href}
      className="mb-2 inline-flex min-h-11 items-center gap-2 type-label text-muted hover:text-ink"
    >
      <ArrowLeft size={16} className="shrink-0" /> {children}
    </a>
  );
}
