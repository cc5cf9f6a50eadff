import type * as z from 'zod';
import { coachGuideSchema } from '#domain/ai/ai-coach/guide.ts';
import { scriptsSchema } from '#domain/ai/guided/script.ts';
import { brandSchema } from '#domain/brand/brand.ts';
import { diarySchema } from '#domain/calendar/booking/diary.ts';
import { templatesSchema } from '#domain/coaching/engagements/template.ts';
import { formsSchema } from '#domain/coaching/forms/form.ts';
import { threeSixtiesSchema } from '#domain/coaching/three-sixty/questionnaire.ts';
import { pricingSchema } from '#domain/members/billing/pricing-schema.ts';
import { playbookSchema } from '#domain/progress/assessments/brand/strategy.ts';
import { DEFINITION_SCHEMAS } from '#domain/progress/assessments/definitions.ts';
import { promptsSchema } from '#domain/progress/journal/entry.ts';
import { shelfSchema } from '#domain/progress/practice/library.ts';
import { captureShape } from '#domain/sales/leads/capture-strategy.ts';
import { contactCopySchema } from '#domain/sales/leads/forms/contact-copy.ts';
import { leadMagnetsSchema } from '#domain/sales/leads/lead-magnet.ts';
import { readinessSchema } from '#domain/sales/leads/readiness.ts';
import { followUpSchema } from '#domain/sales/newsletter/follow-up.ts';
import { questionnaireSchema } from '#domain/sales/onboarding/questionnaire.ts';
import { chatSchema } from '#domain/sales/sales-chat/knowledge.ts';
import { categoriesSchema } from '#domain/site/categories.ts';
import { claimsSchema } from '#domain/site/claims.ts';
import { founderSchema } from '#domain/site/founder.ts';
import { helpSchema } from '#domain/site/help.ts';
import { navigationSchema } from '#domain/site/navigation.ts';
import {
  authCopySchema,
  featuresCopySchema,
  homeCopySchema,
  listCopySchema,
  pageCopySchema,
  pricingCopySchema,
} from '#domain/site/page-copy.ts';
import { authorsSchema, madeForSchema } from '#domain/site/photos.ts';
import { siteSchema } from '#domain/site/site.ts';
import { caseStudiesSchema, successStoriesSchema, testimonialsSchema } from '#domain/site/stories.ts';
import { webinarsSchema } from '#domain/site/webinars.ts';

/** Each `content/NAME.yaml`. The build reads it by this schema, and the console draws its form from it. */
const SCHEMAS = {
  'ai-coach': coachGuideSchema,
  'assessments/brand': DEFINITION_SCHEMAS.brand,
  'assessments/circledna': DEFINITION_SCHEMAS.circledna,
  'assessments/clifton': DEFINITION_SCHEMAS.clifton,
  'assessments/disc': DEFINITION_SCHEMAS.disc,
  'assessments/kolbe': DEFINITION_SCHEMAS.kolbe,
  authors: authorsSchema,
  booking: diarySchema,
  brand: brandSchema,
  'brand-strategy': playbookSchema,
  capture: captureShape,
  'case-studies': caseStudiesSchema,
  categories: categoriesSchema,
  chat: chatSchema,
  claims: claimsSchema,
  engagements: templatesSchema,
  'follow-up': followUpSchema,
  forms: formsSchema,
  founder: founderSchema,
  'guided-conversations': scriptsSchema,
  help: helpSchema,
  journal: promptsSchema,
  'lead-magnets': leadMagnetsSchema,
  navigation: navigationSchema,
  onboarding: questionnaireSchema,
  'pages/auth': authCopySchema,
  'pages/case-studies': listCopySchema,
  'pages/contact': contactCopySchema,
  'pages/features': featuresCopySchema,
  'pages/home': homeCopySchema,
  'pages/podcast': listCopySchema,
  'pages/pricing': pricingCopySchema,
  'pages/success-stories': listCopySchema,
  'pages/webinars': listCopySchema,
  pictures: madeForSchema,
  plans: pricingSchema,
  readiness: readinessSchema,
  site: siteSchema,
  'success-stories': successStoriesSchema,
  testimonials: testimonialsSchema,
  'three-sixty': threeSixtiesSchema,
  webinars: webinarsSchema,
};

/** For the files of a folder that have no schema of their own. */
const FOLDERS = { pages: pageCopySchema, practice: shelfSchema };

export type ContentName = keyof typeof SCHEMAS | `${keyof typeof FOLDERS}/${string}`;

export type ContentOf<Name extends ContentName> = z.output<
  Name extends keyof typeof SCHEMAS
    ? (typeof SCHEMAS)[Name]
    : Name extends `${infer Folder extends keyof typeof FOLDERS}/${string}`
      ? (typeof FOLDERS)[Folder]
      : never
>;

export function schemaOf(name: string): z.ZodType | undefined {
  const folder = /^([^/]+)\/[^/]+$/.exec(name)?.[1];
  const named = (table: Record<string, z.ZodType>, key = ''): z.ZodType | undefined =>
    Object.hasOwn(table, key) ? table[key] : undefined;
  return named(SCHEMAS, name) ?? named(FOLDERS, folder);
}
