import type { Answer, Link } from '#domain/ai/assistant/conversation.ts';
import { say } from '#domain/ai/assistant/topic.ts';
import { understand, type Meaning, type Understood } from '#domain/ai/assistant/understand.ts';
import { wayToHelp } from '#domain/care/help.ts';
import { isConfiding, isNothingClose, OFFERED } from '#domain/matching/closest.ts';
import { isHello, isThanks } from '#domain/matching/small-talk.ts';
import type { Member } from '#domain/members/account/member.ts';
import type { DataKind } from '#domain/members/account/privacy/sight.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { wantsPerson } from '#domain/sales/sales-chat/wants-person.ts';
import { paths } from '#domain/site/paths.ts';
import { localDate } from '#domain/time/calendar.ts';
import { helpFor } from '#functions/features/members/public.ts';
import { readOutcomes } from '#functions/features/progress/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import type { Person } from './asking.ts';
import { offerOf } from './offer.ts';
import { outcomeQuestions } from './record-answers.ts';
import { matcherFor, PERSON, type Answerable } from './repertoire.ts';
import { workAnswer } from './work-answer.ts';

export interface BuiltInAnswer extends Answer {
  /** The kinds of the member's data that it may draw on, with the question's own subject first. */
  kinds: DataKind[];
  /** The question that it took the message to be, with its days. It is left out when it is not sure. */
  answering?: string;
  /** Questions for buttons. Each, sent as it is, gets a sure answer. */
  suggestions: string[];
  /** It states a price or a term of membership, which no model may put in other words. */
  isOfficial?: true;
  /** The guided conversation that was asked for. The text is then empty. */
  guide?: string;
}

/** In a longer message, the person to be spoken to is more likely somebody in the member's own life. */
const LONGEST_REQUEST = 8;

function personLink(member: Member | null): Link {
  return member
    ? { label: 'Write to your coach', href: paths.coachTab('messages') }
    : { label: 'Contact us', href: paths.contact };
}

async function replyTo(
  dependencies: Dependencies,
  member: Member | null,
  { candidate, ...particulars }: Meaning<Answerable>,
  message: string,
): Promise<Answer & Partial<BuiltInAnswer>> {
  if ('guide' in candidate) return { ...say([]), guide: candidate.guide };
  if ('help' in candidate) return say([candidate.help.answer], candidate.help.link);
  if ('work' in candidate) return workAnswer(dependencies, member, candidate.work, message);
  if ('lookUp' in candidate && member) return candidate.lookUp(dependencies, member, particulars);
  if (candidate.question === PERSON.question)
    return say(
      [
        'I am software, and nobody else reads this conversation. To reach a person, switch to the sales chat above, or use this link.',
      ],
      personLink(member),
    );
  const { greeting, starters } = dependencies.catalogue.aiCoach[member ? 'members' : 'visitors'];
  return { ...say([greeting]), suggestions: starters.slice(0, OFFERED) };
}

function unsure(
  dependencies: Dependencies,
  person: Person,
  { ranked }: Understood<Answerable>,
  message: string,
): BuiltInAnswer {
  const member = 'member' in person ? person.member : null;
  const offered = offerOf(ranked, message);
  const guides = member && offered.length === 0 ? dependencies.catalogue.guided.slice(0, OFFERED) : [];
  const opening = isNothingClose(ranked)
    ? 'I have no answer to that, and I would rather not guess.'
    : 'I am not sure what you are asking.';
  const next =
    offered.length > 0
      ? ' Is it one of these?'
      : guides.length > 0
        ? ' We could think it through together.'
        : '';
  return {
    ...say(
      [
        opening + next,
        isConfiding(message, ranked) &&
          wayToHelp(helpFor(dependencies, ('member' in person ? person.member : person).timeZone)),
      ],
      personLink(member),
    ),
    // A button may name one of the member's outcomes.
    kinds: offered.some(({ candidate }) => 'isOwn' in candidate) ? ['progress'] : [],
    suggestions: [...offered.map(({ wording }) => wording), ...guides.map(({ question }) => question)],
  };
}

/** It only states what is in the member's records or the site's content, and only when it is sure what was asked. */
export async function builtInAnswer(
  dependencies: Dependencies,
  person: Person,
  question: string,
  earlier: string[],
): Promise<BuiltInAnswer> {
  const { catalogue, clock } = dependencies;
  const member = 'member' in person ? person.member : null;
  const audience = member ? 'members' : 'visitors';
  if (isThanks(question)) return { ...say(['You are welcome.']), kinds: [], suggestions: [] };
  if (isHello(question)) {
    const { greeting, starters } = catalogue.aiCoach[audience];
    return { ...say([`Hello. ${greeting}`]), kinds: [], suggestions: starters.slice(0, OFFERED) };
  }

  const setting = {
    match: matcherFor(catalogue, audience),
    extra: member ? outcomeQuestions(await readOutcomes(dependencies, member)) : [],
    today: member ? memberDate(member, clock.now()) : localDate(clock.now(), catalogue.site.timeZone),
  };
  const understood = understand(setting, [...earlier, question]);
  const asksForPerson = wantsPerson(question) && question.split(/\s+/).length <= LONGEST_REQUEST;
  const sure = understood.sure ?? (asksForPerson ? understand(setting, [PERSON.question]).sure : undefined);
  if (!sure) return unsure(dependencies, person, understood, question);

  const { text, links, ...more } = await replyTo(dependencies, member, sure, question);
  const { kinds, isOfficial } = sure.candidate;
  return {
    ...say([sure.caveat, text], ...links),
    kinds,
    isOfficial,
    answering: sure.wording,
    suggestions: [],
    ...more,
  };
}
