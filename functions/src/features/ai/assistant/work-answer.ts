import { clip } from '#domain/ai/ai-coach/phrases.ts';
import type { Answer } from '#domain/ai/assistant/conversation.ts';
import { say } from '#domain/ai/assistant/topic.ts';
import type { Member } from '#domain/members/account/member.ts';
import { paths } from '#domain/site/paths.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { bestPassage, type Work } from './library.ts';

const EXCERPT = 520;

/** Whole sentences from the start of a passage. */
function excerptOf(text: string): string {
  const end = [...text.slice(0, EXCERPT).matchAll(/(?<!\d)[.!?]”?(?=\s|$)/g)].at(-1);
  return end ? text.slice(0, end.index + end[0].length) : clip(text, EXCERPT);
}

/** Anybody is quoted an article, but a lesson only if their plan has it. */
export function workAnswer(
  dependencies: Dependencies,
  member: Member | null,
  work: Work,
  question: string,
): Answer {
  const { kind, title, summary, href, lesson } = work;
  if (lesson && (!member || isLocked(dependencies, member, lesson.needs, lesson.item)))
    return say(
      [
        `The lesson “${title}”, in ${lesson.course}, covers this: ${summary} ${member ? 'Your plan does not include that course.' : 'It is for members.'}`,
      ],
      { label: 'Compare the plans', href: member ? paths.subscription : paths.pricing },
    );
  const passage = bestPassage(work, question);
  return say(
    [
      `The ${kind} “${title}” covers this. ${summary}`,
      passage && `Under “${passage.heading.replace(/^\d+\. /, '')}”: ${excerptOf(passage.text)}`,
      lesson && `Try this: ${lesson.exercise}`,
    ],
    { label: title, href },
  );
}
