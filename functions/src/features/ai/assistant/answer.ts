import type { Answered } from '#domain/ai/assistant/conversation.ts';
import { guideUnderWay, rehearsalUnderWay } from '#domain/ai/assistant/under-way.ts';
import { concernIn, saysTheyAreSafe } from '#domain/care/concern.ts';
import { signpost } from '#domain/care/help.ts';
import type { Concern } from '#domain/care/kinds.ts';
import { helpFor } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { modelMaySee, usesModel } from '../ai-coach/build-context.ts';
import type { Asking } from './asking.ts';
import { builtInAnswer } from './built-in-answer.ts';
import { guide } from './guided.ts';
import { coachMember, informVisitor } from './model-coach.ts';
import { rehearse } from './rehearse.ts';
import type { Concerned } from './speak.ts';

const I_AM_SAFE = 'No, I am safe';

/** No model is ever shown such a turn, as no consent covers other chats. */
function pointToHelp(dependencies: Dependencies, { person }: Asking, concern: Concern): Answered {
  const help = helpFor(dependencies, ('member' in person ? person.member : person).timeZone);
  return {
    ...signpost(dependencies.catalogue.aiCoach.care, help, concern),
    suggestions: concern === 'unsure' ? [I_AM_SAFE] : [],
    concern,
    engine: 'built-in',
    fallback: null,
    kinds: ['assistantChats'],
  };
}

/** An exercise comes first, then the model where it may answer, and otherwise the built-in coach. */
async function reply(dependencies: Dependencies, asking: Asking): Promise<Answered | Concerned> {
  const { person, question, turns } = asking;
  const member = 'member' in person ? person.member : null;
  const scripts = member ? dependencies.catalogue.guided : [];
  if (member && (asking.rehearsal || rehearsalUnderWay(turns).length > 0))
    return rehearse(dependencies, member, asking);

  const chosen = scripts.find((script) => script.question === question);
  const soFar = chosen ? [] : guideUnderWay(turns);
  const script = chosen ?? scripts.find(({ id }) => id === soFar[0]?.guide?.id);
  if (member && script) return guide(dependencies, member, script, soFar, question);

  const earlier = turns.map((turn) => turn.meant ?? turn.question);
  const { isOfficial, guide: meant, ...own } = await builtInAnswer(dependencies, person, question, earlier);
  async function builtIn(fallback: Answered['fallback']): Promise<Answered> {
    const fitting = scripts.find(({ id }) => id === meant);
    const answered = member && fitting ? await guide(dependencies, member, fitting, [], question) : own;
    return { ...answered, engine: 'built-in', fallback };
  }
  if (isOfficial || !dependencies.model || (member && !usesModel(dependencies, member))) return builtIn(null);
  if (member && !modelMaySee(member, own.kinds.slice(0, 1))) return builtIn('private');

  const outcome = await (member
    ? coachMember(dependencies, member, asking)
    : informVisitor(dependencies, asking));
  return 'failed' in outcome ? builtIn(outcome.failed) : outcome;
}

/** Care comes before any engine. */
export async function answer(dependencies: Dependencies, asking: Asking): Promise<Answered> {
  const { question, turns } = asking;
  const last = turns.at(-1);
  const misread = last?.concern === 'unsure' ? last : undefined;
  const concern = concernIn(question, misread !== undefined);
  if (concern === 'medical' && guideUnderWay(turns).length > 0) {
    // It was an answer and no question, so it still counts.
    const [help, next] = [pointToHelp(dependencies, asking, concern), await reply(dependencies, asking)];
    if (!('guide' in next)) return help;
    return { ...next, text: `${help.text}\n\n${next.text}`, kinds: [...next.kinds, ...help.kinds] };
  }
  if (concern) return pointToHelp(dependencies, asking, concern);

  // After "no" to the gentle question, the one that was put aside gets its answer.
  const meant = misread && saysTheyAreSafe(question) ? misread.question : undefined;
  const answered = await reply(dependencies, meant ? { ...asking, question: meant, isSafe: true } : asking);
  if ('raised' in answered) return pointToHelp(dependencies, asking, answered.raised);
  if (!meant) return answered;
  const thanks = answered.engine === 'built-in' ? 'Thank you for telling me.\n\n' : '';
  return { ...answered, meant, text: thanks + answered.text };
}
