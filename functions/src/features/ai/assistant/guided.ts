import { randomUUID } from 'node:crypto';
import { present } from '#domain/ai/ai-coach/phrases.ts';
import type { Answered, Turn } from '#domain/ai/assistant/conversation.ts';
import { nextStep } from '#domain/ai/guided/next-step.ts';
import type { Script } from '#domain/ai/guided/script.ts';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { addDays } from '#domain/time/calendar.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { SHOW } from './guided-records.ts';
import { OWN_ACTION } from './tools/proposing-tools.ts';

/** The next turn of a guided conversation, which no model has a part in. */
export async function guide(
  dependencies: Dependencies,
  member: Member,
  script: Script,
  soFar: Turn[],
  message: string,
): Promise<Answered> {
  const { shows, action, text, preface, ...step } = nextStep(script, soFar, message);
  const records = shows && (await SHOW[shows](dependencies, member));
  const shown = records?.lines.length ? records : undefined;
  const dueOn = addDays(memberDate(member, dependencies.clock.now()), script.days);
  return {
    ...step,
    text: present([preface, text, shown && [shown.title, ...shown.lines].join('\n• ')]).join('\n\n'),
    links: shown ? [shown.link] : [],
    proposals: action
      ? [
          {
            id: randomUUID(),
            kind: 'action',
            detail: OWN_ACTION,
            fields: { text: action, dueOn },
            state: 'open',
          },
        ]
      : [],
    engine: 'built-in',
    fallback: null,
    // An answer can repeat what was shown before it.
    kinds: [...new Set([...(soFar.at(-1)?.kinds ?? []), ...(shown?.kinds ?? [])])],
  };
}
