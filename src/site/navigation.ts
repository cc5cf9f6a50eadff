import { paths } from '#domain/site/paths.ts';
import { caseStudies, successStories } from './stories/stories.ts';

export interface NavLink {
  label: string;
  href: string;
}

export interface NavGroup {
  label: string;
  links: NavLink[];
}

export const contactHref = paths.contact;

const solutions: NavGroup = {
  label: 'Solutions',
  links: [
    { label: 'Personal Branding', href: paths.personalBranding },
    { label: 'Content Creation', href: paths.contentCreation },
    { label: 'Audience Growth', href: paths.audienceGrowth },
    { label: 'Analytics', href: paths.analytics },
  ],
};

const library: NavLink[] = [
  { label: 'Blog', href: paths.blog },
  { label: 'Guides', href: paths.guides },
  { label: 'Free Resources', href: paths.resources },
  { label: 'Webinars', href: paths.webinars },
  { label: 'Brand Toolkit', href: paths.brandToolkit },
];

const stories = [
  { label: 'Case Studies', href: paths.caseStudies, entries: caseStudies },
  { label: 'Success Stories', href: paths.successStories, entries: successStories },
];

const help: NavLink[] = [
  { label: 'Help Centre', href: paths.help },
  { label: 'Search', href: paths.search },
];

export const HEADER_LINKS: (NavLink | NavGroup)[] = [
  { label: 'Home', href: paths.home },
  { label: 'Features', href: paths.features },
  solutions,
  { label: 'Pricing', href: paths.pricing },
  // The header promises stories only once there are some.
  {
    label: 'Resources',
    links: [...library, ...stories.filter(({ entries }) => entries.length > 0), ...help],
  },
  { label: 'About Founder', href: paths.founder },
  { label: 'Contact', href: contactHref },
];

export const USER_MENU: NavLink[] = [
  { label: 'Daily Practice', href: paths.practice },
  { label: 'Profile', href: paths.profile },
  { label: 'Settings', href: paths.settings },
];

export const FOOTER_GROUPS: NavGroup[] = [
  {
    label: 'Membership',
    links: [
      { label: 'Features', href: paths.features },
      { label: 'Demo', href: paths.demo },
      { label: 'Pricing', href: paths.pricing },
      { label: 'Find Your Path', href: paths.onboarding },
      { label: 'Start Free Trial', href: paths.startTrial },
      { label: 'Book a Strategy Call', href: paths.book },
      { label: 'Sign In', href: paths.signIn },
    ],
  },
  solutions,
  { label: 'Resources', links: [...library, { label: 'Podcast', href: paths.podcast }, ...help] },
  {
    label: 'Company',
    links: [
      { label: 'About', href: paths.about },
      { label: 'Founder', href: paths.founder },
      ...stories,
      { label: 'Affiliates', href: paths.affiliate },
      { label: 'Contact', href: contactHref },
    ],
  },
];

export const LEGAL_LINKS: NavLink[] = [
  { label: 'Terms', href: paths.terms },
  { label: 'Privacy', href: paths.privacy },
  { label: 'Cookies', href: paths.cookies },
  { label: 'Sitemap', href: paths.sitemap },
  { label: 'RSS', href: paths.feed },
];

/** For `aria-current`: the page itself, or the section that it is in. */
export function currentness(href: string, path: string): 'page' | 'true' | undefined {
  if (href === path) return 'page';
  return path.startsWith(`${href}/`) ? 'true' : undefined;
}
