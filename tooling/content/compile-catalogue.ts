import { coachGuideSchema } from '#domain/ai/ai-coach/guide.ts';
import { isPublished } from '#domain/blog/article.ts';
import { diarySchema } from '#domain/calendar/booking/diary.ts';
import type { Catalogue } from '#domain/catalogue/catalogue.ts';
import { openContent } from '#domain/catalogue/open-content.ts';
import { playbookSchema } from '#domain/progress/assessments/brand/strategy.ts';
import { DEFINITION_SCHEMAS, type Definitions } from '#domain/progress/assessments/definitions.ts';
import { promptsSchema } from '#domain/progress/journal/entry.ts';
import { ACTIVITY_TYPES } from '#domain/progress/practice/activity-types.ts';
import { checkLibrary, shelfSchema, type PracticeLibrary } from '#domain/progress/practice/library.ts';
import { captureSchema } from '#domain/sales/leads/capture-strategy.ts';
import { leadMagnetsSchema } from '#domain/sales/leads/lead-magnet.ts';
import { readinessSchema } from '#domain/sales/leads/readiness.ts';
import { followUpSchema } from '#domain/sales/newsletter/follow-up.ts';
import { chatSchema, gatherKnowledge } from '#domain/sales/sales-chat/knowledge.ts';
import { guideSchema } from '#domain/site/guides.ts';
import { helpSchema } from '#domain/site/help.ts';
import { isOffered } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { webinarsSchema, withSamplesAhead } from '#domain/site/webinars.ts';
import { localDate } from '#domain/time/calendar.ts';
import { articlePassages } from './lesson-text.ts';
import { readMarkdownFolder } from './markdown-folder.ts';
import { readArticles } from './read-articles.ts';
import { readContentFile } from './read-content.ts';
import { readCourses } from './read-courses.ts';

export function compileCatalogue(options: { samples: boolean }): Catalogue {
  const { site, pricing, facts, read } = openContent(readContentFile, options);
  const today = localDate(new Date(), site.timeZone);
  const leadMagnets = read('lead-magnets', leadMagnetsSchema);
  const shelves = ACTIVITY_TYPES.map((type) => [type, read(`practice/${type}`, shelfSchema)]);
  const assessments = Object.entries(DEFINITION_SCHEMAS).map(([kind, schema]) => [kind, read(`assessments/${kind}`, schema)]);
  return {
    site,
    pricing,
    diary: read('booking', diarySchema),
    leadMagnets,
    capture: read('capture', captureSchema(leadMagnets)),
    readiness: isOffered(paths.readiness) ? read('readiness', readinessSchema) : null,
    followUp: read('follow-up', followUpSchema).map(({ action, ...email }) => (action && isOffered(action.path) ? { ...email, action } : email)),
    chat: gatherKnowledge(read('chat', chatSchema), read('help', helpSchema), pricing),
    guides: (isOffered(paths.guides) ? readMarkdownFolder('guides', guideSchema, facts) : []).map(({ id, fields }) => ({ id, ...fields })),
    webinars: withSamplesAhead(read('webinars', webinarsSchema), today),
    courses: readCourses(facts),
    practice: checkLibrary(Object.fromEntries(shelves) as PracticeLibrary),
    journalPrompts: read('journal', promptsSchema),
    assessments: Object.fromEntries(assessments) as Definitions,
    brandPlaybook: read('brand-strategy', playbookSchema),
    aiCoach: read('ai-coach', coachGuideSchema),
    articles: readArticles(facts)
      .filter(({ fields }) => isPublished(fields, today))
      .map(({ id, fields: { title, excerpt }, body }) => ({ id, title, summary: excerpt, passages: articlePassages(title, body) })),
  };
}
