import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { formatDate } from '#domain/time/format.ts';
import { Fold } from '#ui/fold.tsx';
import { LinkList } from '#ui/link-list.tsx';
import type { Engagement } from './types.ts';

/** The engagement that `?which=` names, or else the first, and a card that leads to the others. `here` ends in `?` or `&`. */
export function useShown(all: Engagement[], here: string): [Engagement | undefined, ReactNode] {
  const which = useSearchParams()[0].get('which');
  const shown = all.find(({ id }) => id === which) ?? all[0];
  const links = all
    .filter((one) => one !== shown)
    .map(({ id, title, startsOn, endsOn }) => ({
      label: title,
      note: `${formatDate(startsOn)} to ${formatDate(endsOn)}`,
      href: `${here}which=${id}`,
    }));
  return [
    shown,
    links.length > 0 && (
      <Fold title="Other engagements" aside={links.length}>
        <LinkList links={links} />
      </Fold>
    ),
  ];
}
