import type * as z from 'zod';
import { articleSchema } from '#domain/blog/article.ts';
import { templateSchema } from '#domain/coaching/agreements/template.ts';
import { offerSchema } from '#domain/members/offers/offer.ts';
import { courseSchema, lessonSchema } from '#domain/programme/courses/course.ts';
import { inWords } from '#domain/publishing/field.ts';
import { isMarkdown } from '#domain/publishing/file-parts.ts';
import type { NewKind, Shelf } from '#domain/publishing/shelves.ts';
import { masterclassSchema } from '#domain/sales/leads/masterclass.ts';
import { downloadSchema, guideSchema } from '#domain/site/guides.ts';
import { legalPageSchema } from '#domain/site/page-copy.ts';
import { paths } from '#domain/site/paths.ts';
import { ALWAYS_THERE, OPTIONAL_PAGES } from '#domain/site/shape.ts';
import { writtenPageSchema } from '#domain/site/written-page.ts';
import { slugify } from '#domain/text/words.ts';
import { schemaOf } from './schemas.ts';

/** A file in `content/` as the console sees it. */
export interface Item {
  file: string;
  kind: NewKind | 'text' | 'settings';
  /** Left out, the file's own title names it. */
  label?: string;
  /** Only an admin opens what is on the `business` shelf. */
  shelf: Shelf;
  schema: z.ZodType;
  /** The public page that shows it, unless that depends on what it says. */
  page?: string;
  /** How it is taken off the site, if it can be: by `draft: true`, or by removing the file. */
  leavesBy?: 'flag' | 'removal';
}

/** A file that is not named here goes by its own name, with the pages. */
const NAMED: Record<string, [Shelf, label: string, page?: string]> = {
  site: ['business', 'Name and address', paths.home],
  brand: ['business', 'Logo and look', paths.home],
  plans: ['business', 'Plans and prices', paths.pricing],
  claims: ['business', 'Figures that you claim', paths.home],
  booking: ['business', 'Booking hours', paths.book],
  'ai-coach': ['business', 'The AI coach’s voice and limits'],
  authors: ['pages', 'Authors’ photographs'],
  categories: ['pages', 'Categories', paths.blog],
  navigation: ['pages', 'Menus', paths.home],
  founder: ['pages', 'The founder', paths.founder],
  testimonials: ['pages', 'Testimonials', paths.home],
  'case-studies': ['pages', 'Case studies', paths.caseStudies],
  'success-stories': ['pages', 'Success stories', paths.successStories],
  help: ['pages', 'Help answers', paths.help],
  webinars: ['pages', 'Webinars', paths.webinars],
  'lead-magnets': ['marketing', 'Free resources', paths.resources],
  capture: ['marketing', 'Popups'],
  readiness: ['marketing', 'Readiness assessment', paths.readiness],
  'follow-up': ['marketing', 'Email sequence'],
  chat: ['marketing', 'Sales chat'],
  engagements: ['coaching', 'Engagements'],
  forms: ['coaching', 'Intake forms and worksheets'],
  'three-sixty': ['coaching', '360 questions'],
  onboarding: ['practice', 'Onboarding questions'],
  'guided-conversations': ['practice', 'Guided conversations'],
  journal: ['practice', 'Journal prompts'],
  'brand-strategy': ['practice', 'Brand strategy'],
};

function markdownItem(file: string, folder: string, name: string): Omit<Item, 'file'> | undefined {
  if (file === 'content/masterclass.md')
    return { kind: 'text', shelf: 'marketing', schema: masterclassSchema, page: paths.masterclass };
  if (/^courses\/[^/]+$/.test(folder))
    return { kind: 'lesson', shelf: 'courses', schema: lessonSchema, leavesBy: 'removal' };
  switch (folder) {
    case 'blog':
      return { kind: 'article', shelf: 'articles', schema: articleSchema, leavesBy: 'flag' };
    case 'pages':
      return name.startsWith('_')
        ? undefined
        : {
            kind: 'page',
            shelf: 'pages',
            schema: writtenPageSchema,
            page: `/${slugify(name)}`,
            leavesBy: 'removal',
          };
    case 'guides':
      return {
        kind: 'guide',
        shelf: 'marketing',
        schema: guideSchema,
        page: paths.guides,
        leavesBy: 'removal',
      };
    case 'downloads':
      return { kind: 'download', shelf: 'marketing', schema: downloadSchema, leavesBy: 'removal' };
    case 'offers':
      return {
        kind: 'offer',
        shelf: 'business',
        schema: offerSchema,
        page: paths.offer(slugify(name)),
        leavesBy: 'removal',
      };
    case 'agreements':
      return { kind: 'agreement', shelf: 'business', schema: templateSchema, leavesBy: 'removal' };
    case 'legal':
      return { kind: 'text', shelf: 'business', schema: legalPageSchema, page: `/${name}` };
  }
}

function pageItem(name: string, schema: z.ZodType): Omit<Item, 'file'> {
  const file = `pages/${name}.yaml`;
  const page =
    Object.keys(OPTIONAL_PAGES).find((path) => OPTIONAL_PAGES[path] === file) ??
    (name === 'home' ? paths.home : `/${name}`);
  const isBuiltIn = [...ALWAYS_THERE, ...Object.values(OPTIONAL_PAGES)].includes(file);
  const label = isBuiltIn ? inWords(name === 'auth' ? 'signUp' : name) : undefined;
  return {
    kind: 'page',
    shelf: 'pages',
    label,
    schema,
    page,
    leavesBy: ALWAYS_THERE.includes(file) ? undefined : 'removal',
  };
}

function yamlItem(folder: string, name: string): Omit<Item, 'file'> | undefined {
  if (/^courses\/[^/]+$/.test(folder) && name === 'course')
    return { kind: 'course', shelf: 'courses', schema: courseSchema, leavesBy: 'flag' };
  const schema = schemaOf(folder ? `${folder}/${name}` : name);
  if (!schema || (!folder && name === 'pictures')) return undefined;
  // A page whose name starts with an underscore is kept back.
  if (folder === 'pages') return name.startsWith('_') ? undefined : pageItem(name, schema);
  if (folder)
    return {
      kind: 'settings',
      shelf: 'practice',
      schema,
      label: folder === 'practice' ? `Daily practice: ${name}` : undefined,
    };
  const [shelf, label, page] = NAMED[name] ?? ['pages', inWords(name)];
  return { kind: 'settings', shelf, label, page, schema };
}

/** Nothing, for a path that is not one of the site's texts. */
export function itemAt(file: string): Item | undefined {
  const [, folder = '', name] = /^content\/(?:(.+)\/)?([^/]+)\.\w+$/.exec(file) ?? [];
  if (!name || /\/[.~#/]|[\\\p{Cc}]/u.test(file)) return undefined;
  const item = isMarkdown(file)
    ? markdownItem(file, folder, name)
    : file.endsWith('.yaml')
      ? yamlItem(folder, name)
      : undefined;
  return item && { ...item, file };
}
