import type { CoachGuide } from '#domain/ai/ai-coach/guide.ts';
import type { Script } from '#domain/ai/guided/script.ts';
import type { Diary } from '#domain/calendar/booking/diary.ts';
import type { AgreementTemplate } from '#domain/coaching/agreements/template.ts';
import type { Template } from '#domain/coaching/engagements/read-templates.ts';
import type { WrittenForm } from '#domain/coaching/forms/form.ts';
import type { ThreeSixty } from '#domain/coaching/three-sixty/questionnaire.ts';
import type { Conditions } from '#domain/content/conditions.ts';
import type { Facts } from '#domain/content/facts.ts';
import type { Pricing } from '#domain/members/billing/plans.ts';
import type { Offer } from '#domain/members/offers/offer.ts';
import type { Course, Passage } from '#domain/programme/courses/course.ts';
import type { Playbook } from '#domain/progress/assessments/brand/strategy.ts';
import type { Definitions } from '#domain/progress/assessments/definitions.ts';
import type { Prompts } from '#domain/progress/journal/entry.ts';
import type { PracticeLibrary } from '#domain/progress/practice/library.ts';
import type { Capture } from '#domain/sales/leads/capture-strategy.ts';
import type { LeadMagnet } from '#domain/sales/leads/lead-magnet.ts';
import type { Readiness } from '#domain/sales/leads/readiness.ts';
import type { FollowUp } from '#domain/sales/newsletter/follow-up.ts';
import type { Knowledge } from '#domain/sales/sales-chat/knowledge.ts';
import type { Site } from '#domain/site/site.ts';
import type { Webinar } from '#domain/site/webinars.ts';

/** The part of `content/` that the API needs, as plain JSON. */
export interface Catalogue {
  site: Site;
  pricing: Pricing;
  /** The featured first. */
  offers: Offer[];
  facts: Facts;
  conditions: Conditions;
  diary: Diary;
  leadMagnets: LeadMagnet[];
  capture: Capture;
  readiness: Readiness | null;
  followUp: FollowUp[];
  /** For the foot of marketing email. The demo has a sample one. */
  postalAddress: string | null;
  chat: Knowledge;
  guides: { id: string; title: string; description: string }[];
  webinars: Webinar[];
  courses: Course[];
  engagements: Template[];
  forms: WrittenForm[];
  agreements: AgreementTemplate[];
  threeSixties: ThreeSixty[];
  practice: PracticeLibrary;
  journalPrompts: Prompts;
  assessments: Definitions;
  brandPlaybook: Playbook;
  aiCoach: CoachGuide;
  guided: Script[];
  /** Those that are published, for the assistant to search. */
  articles: { id: string; title: string; summary: string; passages: Passage[] }[];
}
