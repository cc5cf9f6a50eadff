import type { Answered } from '#domain/ai/assistant/conversation.ts';
import { rehearsalUnderWay } from '#domain/ai/assistant/under-way.ts';
import type { Member } from '#domain/members/account/member.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { usesModel } from '../ai-coach/build-context.ts';
import type { Asking } from './asking.ts';
import { dateFor } from './model-coach.ts';
import { speak, type Concerned } from './speak.ts';
import { proposeAction, proposeMemory } from './tools/proposing-tools.ts';

const ROLE_PLAY = `For now, set the coach's voice aside. They are rehearsing a hard conversation, and their first message sets the scene.
Play the other person, and say only that person's words: one to three spoken sentences, with no Markdown, no stage directions and no advice.
Answer the scene itself with a short greeting that lets them begin. Be as hard as the scene says, and never abusive. Give ground only when what they say would earn it.
Anger or distress that belongs to the scene is no real danger.`;

const DEBRIEF = `The rehearsal above, in which you played the other person, is over. You are their coach again.
In at most 200 words, quote one thing that they said which worked and one which did not, and give a better line for the second. Judge only their own words. If they said next to nothing, say so.
End by asking what they will do differently. If a next step is plain, propose it as an action.`;

const builtIn = { links: [], engine: 'built-in', fallback: null, kinds: [] } satisfies Partial<Answered>;

/** The other person is given the scene and no record of the member's, and has no tool to read one. */
export async function rehearse(
  dependencies: Dependencies,
  member: Member,
  asking: Asking,
): Promise<Answered | Concerned> {
  const { guided, aiCoach } = dependencies.catalogue;
  const earlier = asking.rehearsal === 'scene' ? [] : rehearsalUnderWay(asking.turns);
  const rehearsal = asking.rehearsal ?? 'line';
  const over = {
    ...builtIn,
    rehearsal: 'debrief',
    suggestions: guided.map(({ question }) => question),
  } as const;
  if (rehearsal === 'debrief' && earlier.length === 0)
    return { ...over, text: 'That rehearsal is over already.' };

  const outcome = usesModel(dependencies, member)
    ? await speak(dependencies, asking, {
        instructions: rehearsal === 'debrief' ? `${aiCoach.method}\n\n${DEBRIEF}` : ROLE_PLAY,
        material: { today: dateFor(dependencies, member) },
        earlier: earlier.filter(({ engine }) => engine === 'model'),
        kinds: [],
        tools: (toolbox) =>
          rehearsal === 'debrief' ? toolbox.forMember(member, { proposeAction, proposeMemory }) : {},
      })
    : { failed: null };
  if ('raised' in outcome) return outcome;
  if (!('failed' in outcome)) return { ...outcome, rehearsal };

  const fallback = outcome.failed;
  // One lost line need not end it.
  if (fallback === 'failed' && rehearsal === 'line')
    return {
      ...builtIn,
      fallback,
      rehearsal,
      text: 'That line got no reply. Say it again, or end the rehearsal.',
    };
  return {
    ...over,
    fallback,
    text: 'A rehearsal needs the AI model, so this one is over. These conversations work without it.',
  };
}
