import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

/** Short lines such as when, where and who, each behind an icon. One with no text is left out. */
export function IconLines({
  lines,
}: {
  lines: [Icon: LucideIcon, text: string | false | null][];
}): ReactNode {
  return (
    <ul className="grid gap-1.5 text-[0.9375rem]">
      {lines.map(
        ([Icon, text]) =>
          text && (
            <li key={text} className="flex gap-2.5 wrap-anywhere">
              <Icon size={16} className="mt-1 shrink-0 text-muted" /> {text}
            </li>
          ),
      )}
    </ul>
  );
}
