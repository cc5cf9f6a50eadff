import type { Part } from './parts.ts';
import { paths } from './paths.ts';

/** Each of these pages is on the site only if its file is in `content/`. */
export const OPTIONAL_PAGES: Record<string, string> = {
  [paths.about]: 'pages/about.yaml',
  [paths.affiliate]: 'pages/affiliate.yaml',
  [paths.blog]: 'pages/blog.yaml',
  [paths.caseStudies]: 'pages/case-studies.yaml',
  [paths.contact]: 'pages/contact.yaml',
  [paths.demo]: 'pages/demo.yaml',
  [paths.features]: 'pages/features.yaml',
  [paths.founder]: 'pages/founder.yaml',
  [paths.guides]: 'pages/guides.yaml',
  [paths.help]: 'pages/help.yaml',
  [paths.masterclass]: 'masterclass.md',
  [paths.offers]: 'pages/offers.yaml',
  [paths.podcast]: 'pages/podcast.yaml',
  [paths.readiness]: 'readiness.yaml',
  [paths.resources]: 'lead-magnets.yaml',
  [paths.successStories]: 'pages/success-stories.yaml',
  [paths.webinars]: 'pages/webinars.yaml',
};

/** These are pages like any that an owner adds, but the example and the starter link to them. */
const SHIPPED_PAGES = [
  'analytics',
  'audience-growth',
  'brand-toolkit',
  'content-creation',
  'how-it-works',
  'personal-branding',
];

/** The addresses that go with each part. Where the first is an optional page, removing that turns the part off. */
const ADDRESSES: Record<Part, string[]> = {
  events: [paths.events],
  mastermind: [paths.mastermind],
  community: [paths.community],
  media: [paths.media, paths.adminOpportunities],
  'course-builder': [paths.courseBuilder],
  'brand-score': [paths.brandScore, paths.brandAssessment, paths.brandStrategy],
  recovery: [paths.devices],
  webinars: [paths.webinars],
  affiliates: [paths.affiliate, paths.partner, paths.adminPartners],
  blog: [paths.blog, paths.feed],
};

export const ALWAYS_THERE = ['pages/auth.yaml', 'pages/home.yaml', 'pages/pricing.yaml'];

export interface Shape {
  turnedOff: Part[];
  /** The addresses that this site does not have. */
  gone: string[];
  /** The names of the files in `content/pages/` that are made of sections alone. */
  ownPages: string[];
}

/** `files` are those in `content/`, such as `pages/about.yaml`. */
export function shapeOf(inContent: string[], written: Part[]): Shape {
  // An offer brings the page that lists it, which has words of its own to fall back on.
  const files = inContent.some((file) => file.startsWith('offers/'))
    ? [...inContent, 'pages/offers.yaml']
    : inContent;
  const removed = [
    ...Object.keys(OPTIONAL_PAGES).filter((path) => !files.includes(OPTIONAL_PAGES[path] ?? '')),
    ...SHIPPED_PAGES.filter((name) => !files.includes(`pages/${name}.yaml`)).map((name) => `/${name}`),
  ];
  const turnedOff = (Object.keys(ADDRESSES) as Part[]).filter(
    (part) => written.includes(part) || removed.includes(ADDRESSES[part][0] ?? ''),
  );
  return {
    turnedOff,
    gone: [...new Set([...removed, ...turnedOff.flatMap((part) => ADDRESSES[part])])],
    ownPages: files
      .filter((file) => ![...ALWAYS_THERE, ...Object.values(OPTIONAL_PAGES)].includes(file))
      .flatMap((file) => /^pages\/([^._~#].*)\.yaml$/.exec(file)?.[1] ?? []),
  };
}
