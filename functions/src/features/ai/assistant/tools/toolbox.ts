import { randomUUID } from 'node:crypto';
import type * as z from 'zod';
import type { Link } from '#domain/ai/assistant/conversation.ts';
import type { Proposal } from '#domain/ai/assistant/proposal.ts';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import type { DataKind } from '#domain/members/account/privacy/sight.ts';
import { isOffered, offers } from '#domain/site/offered.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import type { Tool } from '#platform/model/talk.ts';
import { members } from '#platform/people.ts';
import { modelMaySee } from '../../ai-coach/build-context.ts';
import { findSessionTimes, readActions, readForms, readSessions } from './coaching-tools.ts';
import { searchLibrary } from './library-tool.ts';
import { readHealthHabits, readRecovery, searchJournal } from './private-tools.ts';
import { readBackground, readOutcomes, readPlan, readPractice } from './progress-tools.ts';
import {
  proposeAction,
  proposeBooking,
  proposeMemory,
  proposeMessage,
  proposeOutcome,
  proposePlanChange,
  proposeRestDay,
  proposeResult,
} from './proposing-tools.ts';
import type { CoachTool, Finding } from './tool.ts';

// prettier-ignore
export const MEMBER_TOOLS = {
  readPractice, readOutcomes, readBackground, readPlan, readSessions, readActions, readForms,
  findSessionTimes, readRecovery, readHealthHabits, searchJournal, searchLibrary,
  proposeOutcome, proposeResult, proposeAction, proposePlanChange, proposeRestDay, proposeBooking,
  proposeMessage, proposeMemory,
};

const MOST_PROPOSALS = 3;
const MOST_LINKS = 10;

/** The tools for one answer, and a record of what they gave the model. */
export class Toolbox {
  readonly kinds = new Set<DataKind>();
  readonly proposals: Proposal[] = [];
  readonly #links = new Map<string, Link>();
  readonly #dependencies: Dependencies;
  readonly #onUse: (doing: string) => void;

  constructor(dependencies: Dependencies, onUse: (doing: string) => void) {
    this.#dependencies = dependencies;
    this.#onUse = onUse;
  }

  get links(): Link[] {
    return [...this.#links.values()].filter(({ href }) => isOffered(href)).slice(0, MOST_LINKS);
  }

  /** Those that the member's consents allow. The consents are read again at each use. */
  forMember(member: Member, tools: Record<string, CoachTool>): Record<string, Tool> {
    const allowed = Object.entries(tools).filter(
      ([, { needs, part }]) => offers(part) && modelMaySee(member, needs),
    );
    return Object.fromEntries(
      allowed.map(([name, tool]) => [
        name,
        this.#noting(tool, async (input) => {
          const stored = (await members.in(this.#dependencies.db).doc(member.id).get()).data();
          const now = stored && { ...stored, id: member.id };
          if (!now || !modelMaySee(now, tool.needs))
            throw new ApiError('forbidden', 'They keep these records from you.');
          return tool.run(this.#dependencies, now, input);
        }),
      ]),
    );
  }

  forVisitor(): Record<string, Tool> {
    return {
      searchLibrary: this.#noting(searchLibrary, (input) =>
        searchLibrary.run(this.#dependencies, null, input),
      ),
    };
  }

  #noting<Input extends z.ZodObject>(
    { description, input, doing, needs }: CoachTool<Input>,
    find: (input: z.output<Input>) => Promise<Finding> | Finding,
  ): Tool {
    const run = async (given: unknown): Promise<unknown> => {
      if (doing) this.#onUse(doing);
      // A refusal can tell something of the records too.
      for (const kind of needs) this.kinds.add(kind);
      const { found, links = [], kinds = [], proposal } = await find(given as z.output<Input>);
      for (const kind of kinds) this.kinds.add(kind);
      for (const link of links) this.#links.set(link.href, link);
      if (proposal && this.proposals.length >= MOST_PROPOSALS)
        throw new ApiError('too_large', `One answer can hold ${MOST_PROPOSALS} proposals.`);
      if (proposal) this.proposals.push({ ...proposal, id: randomUUID(), state: 'open' });
      return found;
    };
    return { description, input, run };
  }
}
