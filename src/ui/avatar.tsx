import type { ReactNode } from 'react';
import { initials } from '#domain/text/words.ts';

const CIRCLE = 'grid size-10 shrink-0 place-items-center rounded-full bg-wash font-serif';

/** Always beside the name, so it says nothing to a screen reader. */
export function Avatar({ name, image }: { name: string; image?: string | null }): ReactNode {
  return image ? (
    <img src={image} alt="" className={CIRCLE} />
  ) : (
    <span aria-hidden className={CIRCLE}>
      {initials(name)}
    </span>
  );
}
