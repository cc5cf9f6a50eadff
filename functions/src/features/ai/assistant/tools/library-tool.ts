import * as z from 'zod';
import { clip } from '#domain/ai/ai-coach/phrases.ts';
import type { Member } from '#domain/members/account/member.ts';
import { isLocked } from '#platform/http/guards.ts';
import { searchLibrary as search } from '../library.ts';
import { defineTool } from './tool.ts';

const MOST_FOUND = 3;
const EXCERPT = 2000;

export const searchLibrary = defineTool({
  description: 'Finds our lessons, articles and guides on a subject, each with its most fitting passage.',
  doing: 'Searching the lessons and articles',
  needs: [],
  input: z.object({ subject: z.string().max(200).describe('Two to four English words.') }),
  run(dependencies, member: Member | null, { subject }) {
    const works = search(dependencies.catalogue, subject)
      .filter(
        ({ lesson }) => !lesson || (member && !isLocked(dependencies, member, lesson.needs, lesson.item)),
      )
      .slice(0, MOST_FOUND);
    return {
      found: works.map(({ title, summary, passage }) => ({
        title,
        summary,
        passage: passage && clip(passage.text, EXCERPT),
      })),
      links: works.map(({ title, href }) => ({ label: title, href })),
    };
  },
});
