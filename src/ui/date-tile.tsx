import type { ReactNode } from 'react';
import { LOCALE } from '#business';

/** A leaf from a calendar. The date is also written out beside it. */
export function DateTile({ moment, timeZone }: { moment: string; timeZone: string }): ReactNode {
  const part = (style: Intl.DateTimeFormatOptions): string =>
    new Date(moment).toLocaleDateString(LOCALE, { ...style, timeZone });
  return (
    <span
      aria-hidden
      className="grid size-14 shrink-0 content-center justify-items-center rounded-control bg-wash leading-none"
    >
      <span className="font-serif text-2xl leading-none">{part({ day: 'numeric' })}</span>
      <span className="mt-0.5 text-xs font-semibold text-muted">{part({ month: 'short' })}</span>
    </span>
  );
}
