import * as z from 'zod';
import { describeContext } from '#domain/ai/ai-coach/describe.ts';
import type { Link, Turn } from '#domain/ai/assistant/conversation.ts';
import { concernIn, saysTheyAreSafe } from '#domain/care/concern.ts';
import { signpost, type Help } from '#domain/care/help.ts';
import type { Concern } from '#domain/care/kinds.ts';
import { MODEL_CHECK, modelConcern } from '#domain/care/model-check.ts';
import type { Member } from '#domain/members/account/member.ts';
import { namesAPrice } from '#domain/model/outgoing.ts';
import { paths } from '#domain/site/paths.ts';
import { helpFor } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { askModel } from '#platform/model/ask-model.ts';
import { buildContext, kindsSeenBy, usesModel } from '../ai-coach/build-context.ts';
import { builtInAnswer } from './built-in-answer.ts';
import { searchLibrary } from './library.ts';

type Answered = Omit<Turn, 'id' | 'question' | 'at' | 'suggestions'> & { suggestions?: string[] };
export type Person = { member: Member } | { visitor: string; timeZone: string | undefined };

const TURNS_REMEMBERED = 8;
const WORKS_SENT = 3;

const INSTRUCTIONS = `Answer the last message in at most 150 words, from MATERIAL. Under sources, give the id of each entry that you used.
Give a figure only for the days and the measure that were asked about. Never state the price of a membership. ${MODEL_CHECK}`;

const replySchema = z.object({
  text: z.string().trim().max(3000),
  sources: z.array(z.int()),
  concern: modelConcern,
});

/** No model is ever shown such a turn, as no consent covers other chats. */
function pointToHelp({ catalogue }: Dependencies, help: Help, concern: Concern): Answered {
  return {
    ...signpost(catalogue.aiCoach.care, help, concern),
    concern,
    engine: 'built-in',
    fallback: null,
    kinds: ['assistantChats'],
  };
}

/** Care comes first, then the model where it may answer, and otherwise the built-in coach. */
export async function answer(
  dependencies: Dependencies,
  person: Person,
  message: string,
  turns: Turn[],
): Promise<Answered> {
  const help = helpFor(dependencies, ('member' in person ? person.member : person).timeZone);
  const misread = turns.at(-1)?.concern === 'unsure' ? turns.at(-1)?.question : undefined;
  const concern = concernIn(message, misread !== undefined);
  if (concern) return pointToHelp(dependencies, help, concern);

  // After "no" to the gentle question, the one that was put aside gets its answer.
  const carriesOn = misread !== undefined && saysTheyAreSafe(message);
  const question = carriesOn ? misread : message;
  const member = 'member' in person ? person.member : null;
  const context = member && (await buildContext(dependencies, member));
  const earlier = turns.map((turn) => turn.question);
  const { isOfficial, guide: _, ...own } = await builtInAnswer(dependencies, person, question, earlier);
  const builtIn: Answered = { ...own, engine: 'built-in', fallback: null };
  if (carriesOn)
    return {
      ...builtIn,
      text: `Thank you for telling me.\n\n${own.text}`,
      kinds: [...own.kinds, 'assistantChats'],
    };
  if (isOfficial || (member && !usesModel(dependencies, member))) return builtIn;

  const kinds = member ? kindsSeenBy('model', member) : [];
  const [subject] = own.kinds;
  // A plan that was fitted to health data is itself kept from a model that may not see that.
  const needsHiddenPlan =
    own.links[0]?.href === paths.aiPlan && context?.builtInCoach.plan && !context.model.plan;
  if ((subject && !kinds.includes(subject)) || needsHiddenPlan) return { ...builtIn, fallback: 'private' };

  const sources: (Link & { lines: string[] })[] = [
    ...(context ? describeContext(context.model) : []).map(({ title, href, lines }) => ({
      label: title,
      href,
      lines,
    })),
    ...searchLibrary(dependencies.catalogue, question)
      .filter(({ lesson }) => !lesson || (member && !isLocked(dependencies, member, lesson.needs)))
      .slice(0, WORKS_SENT)
      .map(({ title, href, summary, passage }) => ({
        label: title,
        href,
        lines: [summary, passage?.text ?? ''],
      })),
  ];
  const outcome = await askModel(dependencies, person, {
    instructions: INSTRUCTIONS,
    material: {
      today: context?.model.today,
      entries: sources.map(({ label, lines }, id) => ({ id, label, lines })),
    },
    turns: [
      ...turns
        .filter((turn) => turn.kinds.every((kind) => kinds.includes(kind)))
        .slice(-TURNS_REMEMBERED)
        .flatMap((turn) => [
          { role: 'user' as const, content: turn.question },
          { role: 'assistant' as const, content: turn.text },
        ]),
      { role: 'user', content: question },
    ],
    // A concern counts even if the words that came with it cannot be used.
    reply: replySchema.refine(
      (reply) => reply.concern !== 'none' || (reply.text && (member ?? !namesAPrice(reply.text))),
    ),
  });
  if ('fallback' in outcome) return { ...builtIn, ...outcome };

  const { reply } = outcome;
  if (reply.concern !== 'none') return pointToHelp(dependencies, help, reply.concern);
  // A model picks from our own links by number, so it cannot send anyone elsewhere.
  const links = new Map(
    reply.sources.flatMap((id) => sources[id] ?? []).map(({ label, href }) => [href, { label, href }]),
  );
  return { text: reply.text, links: [...links.values()], engine: 'model', fallback: null, kinds };
}
