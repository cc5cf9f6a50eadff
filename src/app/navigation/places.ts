import type { LucideIcon } from 'lucide-react';

export type Link = [label: string, href: string];

/** One of at most five entries in the main navigation, which is all that a phone's bar has room for. */
export interface Place {
  label: string;
  Icon: LucideIcon;
  /** It opens on the first. */
  links: Link[];
  /** Screens that belong here though it has no link to them, or though another place has one too. */
  also?: string[];
}

/** What a shell's navigation shows. */
export interface Menu {
  places: Place[];
  /** Behind the avatar. */
  account: Link[];
}

export function pathOf(href: string): string {
  return href.replace(/\?.*/, '');
}

/** Without the links that cannot be opened, or a place that has none left. */
export function narrow({ places, account }: Menu, isOpen: (path: string) => boolean): Menu {
  const open = (links: Link[]): Link[] => links.filter(([, href]) => isOpen(pathOf(href)));
  return {
    places: places.map((place) => ({ ...place, links: open(place.links) })).filter(({ links }) => links[0]),
    account: open(account),
  };
}
