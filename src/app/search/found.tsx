import { useEffect, useState, type ReactNode } from 'react';
import { isOffered } from '#domain/site/offered.ts';
import { holdsSearch } from '#domain/text/search-words.ts';
import type { Menu } from '../navigation/places.ts';

export interface Find {
  title: string;
  note: string;
  href: string;
}

/** Somewhere to go, with other words that people use for it. */
export type Destination = [title: string, href: string, words?: string];

const PAUSE = 200;
const SCREENS_SHOWN = 6;

const FILLER = /(?<=^|\s)(a|an|and|do|for|how|i|me|my|of|the|to|where|is|your)(?=\s|$)/gi;

/** The words that matter, as "cancel plan" is of "how do I cancel my plan". */
export function keyWords(typed: string): string {
  return typed.replace(FILLER, '').trim().replace(/\s+/g, ' ') || typed;
}

/** What was typed, once typing has paused. */
export function usePaused(typed: string): string {
  const [paused, setPaused] = useState('');
  useEffect(() => {
    const timer = setTimeout(setPaused, PAUSE, typed);
    return () => clearTimeout(timer);
  }, [typed]);
  return paused;
}

/** Each address once. Those whose title holds the search come first. Before anything is typed, the places. */
export function findScreens({ places, account }: Menu, others: Destination[], typed: string): Find[] {
  const listed = [...places, { label: 'Account', links: account }].flatMap(({ label, links }) =>
    links.map(([title, href]) => ({ title, href, note: title === label ? '' : label })),
  );
  const all = [...listed, ...others.map(([title, href]) => ({ title, href, note: '' }))].filter(({ href }) =>
    isOffered(href),
  );
  if (!typed)
    return places.map(({ label, links }) => ({ title: label, note: '', href: links[0]?.[1] ?? '' }));
  const wordsOf = ({ title, note }: Find): string =>
    [title, note, others.find(([other]) => other === title)?.[2]].join(' ');
  const search = keyWords(typed);
  const found = [
    ...all.filter(({ title }) => holdsSearch(title, search)),
    ...all.filter((one) => holdsSearch(wordsOf(one), search)),
  ];
  return found
    .filter(({ href }, at) => found.findIndex((other) => other.href === href) === at)
    .slice(0, SCREENS_SHOWN);
}

interface Props {
  typed: string;
  groups: Record<string, Find[] | undefined>;
  isLooking: boolean;
  error: Error | null;
}

export function Found({ typed, groups, isLooking, error }: Props): ReactNode {
  const shown = Object.entries(groups).filter(([, finds]) => finds?.length);
  const count = shown.flatMap(([, finds]) => finds).length;
  return (
    <div aria-busy={isLooking} className="-mx-2 mt-2 max-h-[60dvh] overflow-y-auto overscroll-contain">
      {shown.map(([heading, finds = []]) => (
        <section key={heading} aria-label={heading} className="mt-3">
          <h3 className="px-2 type-label text-muted">{heading}</h3>
          {finds.map(({ title, note, href }) => (
            <a
              key={href + title}
              href={href}
              className="flex min-h-11 flex-wrap content-center items-baseline justify-between gap-x-4 rounded-control px-2 py-1.5 wrap-anywhere -outline-offset-2 hover:bg-wash focus:bg-wash"
            >
              <span className="font-medium">{title}</span>{' '}
              <span className="line-clamp-2 text-sm text-muted">{note}</span>
            </a>
          ))}
        </section>
      ))}
      <p role="status" className="mt-3 px-2 text-sm wrap-anywhere text-muted">
        {error
          ? `Only screens could be searched. ${error.message}`
          : isLooking
            ? 'Looking...'
            : typed &&
              (count > 0 ? (
                <span className="sr-only">{count} found</span>
              ) : (
                `Nothing matches “${typed}”. Try one word, or another word for it.`
              ))}
      </p>
    </div>
  );
}
