import type { Turn } from '#domain/ai/assistant/conversation.ts';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { findPlan } from '#domain/members/billing/plans.ts';
import { namesAPrice } from '#domain/model/outgoing.ts';
import { firstName } from '#domain/text/words.ts';
import { formatDate } from '#domain/time/format.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { modelMaySee } from '../ai-coach/build-context.ts';
import type { Asking } from './asking.ts';
import { readMemories } from './memories.ts';
import { speak, type Spoken } from './speak.ts';
import { MEMBER_TOOLS } from './tools/toolbox.ts';

const TURNS_REMEMBERED = 12;

const COACHING = `Answer in at most 150 words.
When they ask for a fact, look it up and give it. Take every figure from a tool, as the tool gives it, and say which days it covers.
When they bring a problem or a choice, ask before you advise: one open question at a time, until you know what they want and what they have tried. Advise once you do, or when they insist, and search our library first.
You cannot change anything yourself. When they have settled on a step, or ask for a change, use a propose tool, and never say that it is done. Propose only what their own messages call for.
When they tell you something that will matter in a later conversation, offer to remember it.
If they ask about records that they keep from you, say so: they can change that in Settings.
Never state the price or the terms of a membership. Write no links: those to what you read are added for you.`;

const INFORMING = `Answer a visitor in at most 150 words, from what searchLibrary finds. If it finds nothing, say so.
Never write a price, a percentage or a discount. Write no links: those to what you read are added for you.`;

const RECORDS = { progress: 'goals and progress', writing: 'journal', health: 'sleep and health' } as const;

export function dateFor({ clock }: Dependencies, member: Member): string {
  const today = memberDate(member, clock.now());
  return `${today} (${formatDate(today, 'weekday')})`;
}

/** It starts with the member's memories and no record. Whatever else it needs, it reads with a tool. */
export async function coachMember(
  dependencies: Dependencies,
  member: Member,
  asking: Asking,
): Promise<Spoken> {
  const { catalogue } = dependencies;
  const mayBeShown = ({ kinds }: Pick<Turn, 'kinds'>): boolean => modelMaySee(member, kinds);
  const memories = (await readMemories(dependencies, member.id)).filter(mayBeShown);
  const earlier = asking.turns.filter(mayBeShown).slice(-TURNS_REMEMBERED);
  return speak(dependencies, asking, {
    instructions: `${catalogue.aiCoach.method}\n\n${COACHING}`,
    material: {
      today: dateFor(dependencies, member),
      firstName: firstName(member.name),
      membership: findPlan(catalogue.pricing, member.membership.plan).name,
      keptFromYou: Object.entries(RECORDS).flatMap(([kind, name]) =>
        modelMaySee(member, [kind as keyof typeof RECORDS]) ? [] : name,
      ),
      memories: memories.map(({ text }) => text),
      proposedEarlier: earlier.flatMap(({ proposals }) =>
        proposals.map(({ kind, fields, state }) => ({ kind, fields, state })),
      ),
    },
    earlier,
    kinds: memories.flatMap(({ kinds }) => kinds),
    tools: (toolbox) => toolbox.forMember(member, MEMBER_TOOLS),
  });
}

export function informVisitor(dependencies: Dependencies, asking: Asking): Promise<Spoken> {
  return speak(dependencies, asking, {
    instructions: INFORMING,
    material: {},
    earlier: asking.turns.filter(({ kinds }) => kinds.length === 0).slice(-TURNS_REMEMBERED),
    kinds: [],
    tools: (toolbox) => toolbox.forVisitor(),
    forbids: namesAPrice,
  });
}
