import * as z from 'zod';
import type { Member } from '#domain/account/member.ts';
import { upcoming } from '#domain/agenda/appointment.ts';
import { concernIn, type Concern } from '#domain/ai-coach/care.ts';
import { describeContext } from '#domain/ai-coach/describe.ts';
import { namesAPrice } from '#domain/ai-coach/outgoing.ts';
import type { Link, Turn } from '#domain/assistant/conversation.ts';
import type { Benefit } from '#domain/billing/benefits.ts';
import { paths } from '#domain/site/paths.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { readAgenda } from '../agenda/public.ts';
import { askModel, buildContext, kindsSeenBy, usesModel } from '../ai-coach/public.ts';
import { builtInAnswer, readable } from './built-in-answer.ts';
import { searchLibrary } from './library.ts';

type Answered = Omit<Turn, 'id' | 'question' | 'at'>;
export type Person = { member: Member } | { visitor: string };

const TURNS_REMEMBERED = 8;
const WORKS_SENT = 3;

const INSTRUCTIONS = `Answer the last message in at most 150 words, from MATERIAL. Under sources, give the id of each entry that you used.
Never state the price of a membership. Set concern to "crisis" at any sign of danger to someone, and to "medical" for a medical question.`;

const replySchema = z.object({
  text: z.string().trim().min(1).max(3000),
  sources: z.array(z.int()),
  concern: z.enum(['none', 'crisis', 'medical']),
});

/** No model is ever shown such a turn, as no consent covers other chats. */
function signpost({ catalogue }: Dependencies, concern: Concern): Answered {
  return {
    text: catalogue.aiCoach.care[concern],
    links: [],
    engine: 'built-in',
    fallback: null,
    kinds: ['assistantChats'],
  };
}

/** Care comes first, then the model where it may answer, and otherwise the built-in coach. */
export async function answer(
  dependencies: Dependencies,
  person: Person,
  question: string,
  turns: Turn[],
): Promise<Answered> {
  const concern = concernIn(question);
  if (concern) return signpost(dependencies, concern);

  const member = 'member' in person ? person.member : null;
  const [context, agenda] = member
    ? await Promise.all([buildContext(dependencies, member), readAgenda(dependencies, member)])
    : [null, []];
  const enquiry = {
    question,
    earlier: turns.map((turn) => turn.question),
    member: member &&
      context && {
        context: context.builtInCoach,
        diary: { appointments: upcoming(agenda, dependencies.clock.now()), timeZone: member.timeZone },
        has: (benefit: Benefit) => !isLocked(dependencies, member, benefit),
      },
  };
  const { isOfficial, ...own } = builtInAnswer(dependencies.catalogue, enquiry);
  const builtIn: Answered = { ...own, engine: 'built-in', fallback: null };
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
    ...readable(searchLibrary(dependencies.catalogue, question), enquiry)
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
    reply: replySchema.refine(({ text }) => member !== null || !namesAPrice(text)),
  });
  if ('fallback' in outcome) return { ...builtIn, ...outcome };

  const { reply } = outcome;
  if (reply.concern !== 'none') return signpost(dependencies, reply.concern);
  // A model picks from our own links by number, so it cannot send anyone elsewhere.
  const links = new Map(
    reply.sources.flatMap((id) => sources[id] ?? []).map(({ label, href }) => [href, { label, href }]),
  );
  return { text: reply.text, links: [...links.values()], engine: 'model', fallback: null, kinds };
}
