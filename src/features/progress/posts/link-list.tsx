import type { ReactNode } from 'react';
import { plural } from '#domain/text/counts.ts';
import { formatDate } from '#domain/time/format.ts';
import { Few } from '#ui/few.tsx';
import { Figures } from '#ui/figures.tsx';
import type { Published } from './queries.ts';

interface Props extends Pick<Published, 'links' | 'reach'> {
  controls?: (link: Published['links'][number]) => ReactNode;
}

export function LinkList({ links, reach, controls }: Props): ReactNode {
  if (links.length === 0) {
    return (
      <p className="text-muted">
        Log what you publish. It fills in the consistency and visibility answers of your next brand
        assessment.
      </p>
    );
  }
  return (
    <>
      <Figures
        figures={{
          'Pieces in 90 days': reach.pieces,
          'Longest silence': plural(reach.longestSilence, 'day'),
          'As a guest': reach.asGuest,
          Approaches: reach.approaches,
        }}
      />
      <div className="mt-5 grid gap-4 border-t">
        <Few first={4} isList>
          {links.map((link) => (
            <li key={link.id} className="flex flex-wrap items-center gap-x-1 py-3 last:pb-0">
              <div className="min-w-48 flex-1 wrap-anywhere">
                <a href={link.url} target="_blank" rel="noreferrer" className="link">
                  {link.title || link.url}
                </a>
                <p className="text-sm text-muted">
                  {formatDate(link.date)} · {new URL(link.url).hostname}
                  {link.asGuest && ' · as a guest'}
                </p>
              </div>
              {controls?.(link)}
            </li>
          ))}
        </Few>
      </div>
    </>
  );
}
