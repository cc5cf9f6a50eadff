import * as z from 'zod';
import { careSchema } from '#domain/care/help.ts';
import { chatSchema } from '#domain/sales/sales-chat/knowledge.ts';
import { CHALLENGE_TAGS, GOAL_TAGS } from '#domain/site/themes.ts';

const text = z.string().trim().min(1);
/** It becomes a line of a plan, which has a length of its own to keep to. */
const planLine = text.max(200);
const calls = z.int().min(0);
const welcome = z.strictObject({ greeting: text, starters: z.array(text) });

const METHOD =
  'Find out what they want, then what is true now, then what they could do, then what they will do. Prefer their own ideas to yours.';

/** `content/ai-coach.yaml`. */
export const coachGuideSchema = z.strictObject({
  voice: text.meta({ description: 'How an outside model is told to speak.', widget: 'long' }),
  dailyLimits: z
    .strictObject({
      eachMember: calls,
      eachVisitor: calls,
      allMembers: calls,
      allVisitors: calls,
    })
    .meta({ title: 'Calls to the model each day' }),
  method: text
    .default(METHOD)
    .meta({ description: 'How an outside model is told to coach.', widget: 'long' }),
  monthlyLimit: z
    .strictObject({
      tokens: z.int().min(0).meta({ description: 'Those sent and those received, together.' }),
      visitorPercent: z.int().min(0).max(100).meta({ description: 'How much of that visitors may use.' }),
    })
    .default({ tokens: 10_000_000, visitorPercent: 20 })
    .meta({ title: 'Tokens that the model may use each month' }),
  members: welcome,
  visitors: welcome,
  care: careSchema.meta({ title: 'When somebody may be in danger' }),
  goals: z
    .record(
      z.enum(GOAL_TAGS),
      z.strictObject({
        planType: planLine,
        daily: planLine,
        weekly: planLine,
        wealth: planLine,
        stretch: planLine,
        post: text,
        months: z.array(z.strictObject({ objective: planLine, metric: planLine })).length(3),
      }),
    )
    .describe('What a plan says for each kind of goal.'),
  challenges: z.record(z.enum(CHALLENGE_TAGS), z.strictObject({ advice: planLine, step: planLine })),
  subjects: z
    .record(z.string(), chatSchema.shape.synonyms.element)
    .describe('The words by which each subject is known.'),
  synonyms: chatSchema.shape.synonyms,
});

export type CoachGuide = z.output<typeof coachGuideSchema>;
