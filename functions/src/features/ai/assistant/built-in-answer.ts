import type { Context } from '#domain/ai/ai-coach/context.ts';
import { clip } from '#domain/ai/ai-coach/phrases.ts';
import { answerOnTopic } from '#domain/ai/assistant/choose-topic.ts';
import type { Answer, Link } from '#domain/ai/assistant/conversation.ts';
import type { Period } from '#domain/ai/assistant/period.ts';
import { say, type Diary } from '#domain/ai/assistant/topic.ts';
import { wayToHelp, type Help } from '#domain/care/help.ts';
import type { Catalogue } from '#domain/catalogue/catalogue.ts';
import type { DataKind } from '#domain/members/account/privacy/sight.ts';
import type { Benefit } from '#domain/members/billing/benefits.ts';
import { wantsPerson } from '#domain/sales/sales-chat/wants-person.ts';
import { offers } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { plainWords } from '#domain/text/words.ts';
import { findAnswer } from '#functions/features/sales/public.ts';
import { searchLibrary, type Found } from './library.ts';
import { periodsAsked } from '#domain/ai/assistant/choose-topic.ts';
import { upcoming } from '#domain/calendar/agenda/appointment.ts';
import { readAgenda } from '#functions/features/calendar/public.ts';
import { helpFor } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { buildContext } from '../ai-coach/build-context.ts';
import type { Person } from './asking.ts';
import { lookBack } from './look-back.ts';
import { respelt } from './respelt.ts';

export interface Enquiry {
  question: string;
  earlier: string[];
  help: Help;
  /** Null for a visitor. */
  member: { context: Context; diary: Diary; periods: Period[]; has: (benefit: Benefit) => boolean } | null;
}

export interface BuiltInAnswer extends Answer {
  /** The kinds of the member's data that it may draw on, with the question's own subject first. */
  kinds: DataKind[];
  /** It states a price, a term of membership or a booked time, which no model may put in other words. */
  isOfficial?: true;
  /** The health figures in it. */
  figures?: string;
  guide?: string;
}

const HELLO =
  /^((hi|hello|hey|good (morning|afternoon|evening))( there)?|help|(what can you do|how can you help|who are you)( for)?( me)?)$/;
const THANKS = /^((ok(ay)?|great|perfect|lovely|thanks|thank you|cheers|bye|goodbye|very much|a lot) ?)+$/;
const ABOUT_THE_SERVICE =
  /\b(cancel|refund|password|subscription|upgrade|downgrade|free trial|my trial|membership (costs?|price|fee)|my (data|account|invoices?)|who can (read|see)|streaks? (counted|work)|(change|switch) (my )?plans?|(it|this|plans?|path) costs?|your (prices?|plans))\b/;

const ASKS = /^(how|what|which|where|when|why|who|can|could|should|is|are|do|does|help|tell|show|give)\b/;

const EXCERPT = 520;

/** Whole sentences from the start of a passage. */
function excerptOf(text: string): string {
  const end = [...text.slice(0, EXCERPT).matchAll(/(?<!\d)[.!?]”?(?=\s|$)/g)].at(-1);
  return end ? text.slice(0, end.index + end[0].length) : clip(text, EXCERPT);
}

/** What the asker may read: every article, and the lessons of their plan. */
export function readable(found: Found[], { member }: Enquiry): Found[] {
  return found.filter(({ lesson }) => !lesson || member?.has(lesson.needs));
}

const linkTo = ({ title, href }: Found): Link => ({ label: title, href });

function fromLibrary(found: Found[], enquiry: Enquiry): Answer | undefined {
  const sure = found.filter(({ isSure }) => isSure);
  const [best, next] = readable(sure, enquiry);
  const [top] = sure;
  if (top?.lesson && top !== best) {
    const where = `The lesson “${top.title}”, in ${top.lesson.course}, covers this: ${top.summary}`;
    return say(
      [
        `${where} ${enquiry.member ? 'Your plan does not include that course.' : 'It is for members.'}`,
        best && `You can read “${best.title}” now. ${best.summary}`,
      ],
      best && linkTo(best),
      { label: 'Compare the plans', href: enquiry.member ? paths.subscription : paths.pricing },
    );
  }
  if (!best) return undefined;
  const { kind, title, summary, passage, lesson } = best;
  return say(
    [
      `The ${kind} “${title}” covers this. ${summary}`,
      passage && `Under “${passage.heading.replace(/^\d+\. /, '')}”: ${excerptOf(passage.text)}`,
      lesson && `Try this: ${lesson.exercise}`,
    ],
    linkTo(best),
    next && linkTo(next),
  );
}

/** Somebody who tells something of their life may be in trouble, and a guess at an article could be a cruel one. */
function isConfiding(question: string): boolean {
  const words = plainWords(question);
  return !question.includes('?') && !ASKS.test(words) && /\b(i|im|ive|me|my)\b/.test(words);
}

function noAnswer(found: Found[], { question, member, help }: Enquiry): Answer {
  const near = isConfiding(question) ? [] : found;
  return say(
    [
      'I have no answer to that, and I would rather not guess.',
      member &&
        `Ask me about your goals, practice${offers('recovery') ? ', sleep' : ''}${offers('brand-score') ? ', brand' : ''} or courses, or put this one to your coach.`,
      near.length > 0 && 'These share some of your words, and may help.',
      wayToHelp(help),
    ],
    ...near.map(linkTo),
    member
      ? { label: 'Your coach', href: paths.sessions }
      : { label: 'Browse the articles', href: paths.blog },
  );
}

function reachAPerson({ member }: Enquiry): Answer {
  return say(
    [
      'I am software, and nobody else reads this conversation. To reach a person, switch to the sales chat above, or use this link.',
    ],
    member
      ? { label: 'Write to your coach', href: paths.coachTab('messages') }
      : { label: 'Contact us', href: paths.contact },
  );
}

/** It only states what is in the member's records or the site's content, and says so when neither has an answer. */
function fromEnquiry(catalogue: Catalogue, enquiry: Enquiry): BuiltInAnswer {
  const { question, earlier, member } = enquiry;
  const words = plainWords(question);
  const general = (answer: Answer): BuiltInAnswer => ({ ...answer, kinds: [] });
  if (HELLO.test(words))
    return general(say([`Hello. ${catalogue.aiCoach[member ? 'members' : 'visitors'].greeting}`]));
  if (THANKS.test(words)) return general(say(['You are welcome.']));

  if (wantsPerson(question) && words.split(' ').length <= 8)
    return { ...general(reachAPerson(enquiry)), isOfficial: true };

  const help = ABOUT_THE_SERVICE.test(words) && findAnswer(catalogue.chat, question).passage;
  if (help)
    return {
      ...general(say([`From our answer to “${help.question}”`, help.answer], help.link)),
      isOfficial: true,
    };

  function fromRecords(spelling: string): BuiltInAnswer | undefined {
    if (!member?.context.progress) return undefined;
    const asked = {
      ...member.context,
      progress: member.context.progress,
      words: spelling,
      advice: catalogue,
      diary: member.diary,
      periods: member.periods,
    };
    const found = answerOnTopic(asked, earlier.map(plainWords));
    if (!found) return undefined;
    const { topic, ...answer } = found;
    return {
      ...answer,
      kinds: topic.kinds.filter((kind) => kind !== 'profile'),
      isOfficial: topic.isOfficial,
    };
  }
  const personal = fromRecords(words);
  if (personal) return personal;

  const found = searchLibrary(catalogue, question);
  const taught = fromLibrary(found, enquiry);
  if (taught) return general(taught);
  return fromRecords(respelt(words)) ?? general(noAnswer(readable(found, enquiry).slice(0, 2), enquiry));
}

export async function builtInAnswer(
  dependencies: Dependencies,
  person: Person,
  question: string,
  earlier: string[],
): Promise<BuiltInAnswer> {
  const help = helpFor(dependencies, ('member' in person ? person.member : person).timeZone);
  if (!('member' in person))
    return fromEnquiry(dependencies.catalogue, { question, earlier, help, member: null });
  const { member } = person;
  const [{ builtInCoach }, agenda] = await Promise.all([
    buildContext(dependencies, member),
    readAgenda(dependencies, member),
  ]);
  const periods = periodsAsked(plainWords(question), earlier.map(plainWords), builtInCoach.today);
  return fromEnquiry(dependencies.catalogue, {
    question,
    help,
    earlier,
    member: {
      context: await lookBack(dependencies, member.id, builtInCoach, periods),
      periods,
      diary: { appointments: upcoming(agenda, dependencies.clock.now()), timeZone: member.timeZone },
      has: (benefit: Benefit) => !isLocked(dependencies, member, benefit),
    },
  });
}
