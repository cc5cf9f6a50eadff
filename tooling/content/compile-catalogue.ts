import { coachGuideSchema } from '#domain/ai-coach/guide.ts';
import { DEFINITION_SCHEMAS, type Definitions } from '#domain/assessments/definitions.ts';
import { isPublished } from '#domain/blog/article.ts';
import { diarySchema } from '#domain/booking/diary.ts';
import { chatSchema, gatherKnowledge } from '#domain/chat/knowledge.ts';
import { playbookSchema } from '#domain/brand/strategy.ts';
import type { Catalogue } from '#domain/content/catalogue.ts';
import { openContent } from '#domain/content/open-content.ts';
import { captureSchema } from '#domain/leads/capture-strategy.ts';
import { promptsSchema } from '#domain/journal/entry.ts';
import { leadMagnetsSchema } from '#domain/leads/lead-magnet.ts';
import { readinessSchema } from '#domain/leads/readiness.ts';
import { followUpSchema } from '#domain/newsletter/follow-up.ts';
import { ACTIVITY_TYPES } from '#domain/practice/activity-types.ts';
import { checkLibrary, shelfSchema, type PracticeLibrary } from '#domain/practice/library.ts';
import { guideSchema } from '#domain/site/guides.ts';
import { helpSchema } from '#domain/site/help.ts';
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
    readiness: read('readiness', readinessSchema),
    followUp: read('follow-up', followUpSchema),
    chat: gatherKnowledge(read('chat', chatSchema), read('help', helpSchema), pricing),
    guides: readMarkdownFolder('guides', guideSchema, facts).map(({ id, fields }) => ({ id, ...fields })),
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
