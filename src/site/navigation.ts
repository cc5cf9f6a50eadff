import { paths } from '#domain/site/paths.ts';
import { site } from './content.ts';

export interface NavLink {
  label: string;
  href: string;
}

export interface NavGroup {
  label: string;
  links: NavLink[];
}

export const contactHref = `mailto:${site.email}`;

const resources: NavGroup = {
  label: 'Resources',
  links: [
    { label: 'Blog', href: paths.blog },
    { label: 'Free workbook', href: `${paths.home}#workbook` },
  ],
};

export const HEADER_LINKS: (NavLink | NavGroup)[] = [
  { label: 'Home', href: paths.home },
  { label: 'Pricing', href: paths.pricing },
  resources,
  { label: 'Contact', href: contactHref },
];

export const USER_MENU: NavLink[] = [{ label: 'Daily Practice', href: paths.practice }];

export const FOOTER_GROUPS: NavGroup[] = [
  {
    label: 'Membership',
    links: [
      { label: 'Pricing', href: paths.pricing },
      { label: 'Start Free Trial', href: paths.startTrial },
      { label: 'Sign In', href: paths.signIn },
    ],
  },
  resources,
  { label: 'Company', links: [{ label: 'Contact', href: contactHref }] },
];

/** For `aria-current`: the page itself, or the section that it is in. */
export function currentness(href: string, path: string): 'page' | 'true' | undefined {
  if (href === path) return 'page';
  return path.startsWith(`${href}/`) ? 'true' : undefined;
}
