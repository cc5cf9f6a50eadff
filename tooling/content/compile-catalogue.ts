import { isPublished } from '#domain/blog/article.ts';
import { diaryPricedIn } from '#domain/calendar/one-to-ones/session-types.ts';
import type { Catalogue } from '#domain/catalogue/catalogue.ts';
import { openContent } from '#domain/catalogue/open-content.ts';
import { planTemplate, templatesAmong } from '#domain/coaching/engagements/read-templates.ts';
import { DEFINITION_SCHEMAS, type Definitions } from '#domain/progress/assessments/definitions.ts';
import { ACTIVITY_TYPES } from '#domain/progress/practice/activity-types.ts';
import { checkLibrary, type PracticeLibrary } from '#domain/progress/practice/library.ts';
import { captureSchema } from '#domain/sales/leads/capture-strategy.ts';
import { gatherKnowledge } from '#domain/sales/sales-chat/knowledge.ts';
import { guideSchema } from '#domain/site/guides.ts';
import { isOffered } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { withSamplesAhead } from '#domain/site/webinars.ts';
import { localDate } from '#domain/time/calendar.ts';
import { articlePassages } from './lesson-text.ts';
import { readMarkdownFolder } from './markdown-folder.ts';
import { readAgreements } from './read-agreements.ts';
import { readArticles } from './read-articles.ts';
import { readContentFile } from './read-content.ts';
import { readCourses } from './read-courses.ts';
import { readOffers } from './read-offers.ts';
import { buildDate } from './today.ts';

const SAMPLE_ADDRESS = '1 Sample Street, Sampleton';

export function compileCatalogue(options: { samples: boolean }): Catalogue {
  const content = openContent(readContentFile, options);
  const { site, pricing, facts, conditions, read } = content;
  const courses = readCourses(facts);
  const today = buildDate(site.timeZone);
  const leadMagnets = read('lead-magnets');
  const shelves = ACTIVITY_TYPES.map((type) => [type, read(`practice/${type}`)]);
  const assessments = (Object.keys(DEFINITION_SCHEMAS) as (keyof Definitions)[]).map((kind) => [kind, read(`assessments/${kind}`)]);
  const offers = readOffers(content, courses, options).map(({ offer }) => offer);
  const library = { courses, forms: read('forms'), agreements: readAgreements(content), threeSixties: read('three-sixty') };
  const onSale = offers.map(({ offerId: id, name: title }) => ({ id, title }));
  return {
    site,
    pricing,
    offers,
    facts,
    conditions,
    diary: read('booking', diaryPricedIn(pricing.currency)),
    leadMagnets,
    capture: read('capture', captureSchema(leadMagnets)),
    readiness: isOffered(paths.readiness) ? read('readiness') : null,
    followUp: read('follow-up').map(({ action, ...email }) => (action && isOffered(action.path) ? { ...email, action } : email)),
    postalAddress: site.legal.address?.trim() || (options.samples ? SAMPLE_ADDRESS : null),
    chat: gatherKnowledge(read('chat'), read('help'), pricing),
    guides: (isOffered(paths.guides) ? readMarkdownFolder('guides', guideSchema, facts) : []).map(({ id, fields }) => ({ id, ...fields })),
    webinars: withSamplesAhead(read('webinars'), localDate(new Date(), site.timeZone)),
    ...library,
    engagements: read('engagements', templatesAmong(library)).map((one) => planTemplate(one, { ...library, offers: onSale })),
    practice: checkLibrary(Object.fromEntries(shelves) as PracticeLibrary),
    journalPrompts: read('journal'),
    assessments: Object.fromEntries(assessments) as Definitions,
    brandPlaybook: read('brand-strategy'),
    aiCoach: read('ai-coach'),
    guided: read('guided-conversations'),
    articles: readArticles(facts)
      .filter(({ fields }) => isPublished(fields, today))
      .map(({ id, fields: { title, excerpt }, words }) => ({ id, title, summary: excerpt, passages: articlePassages(title, words) })),
  };
}
