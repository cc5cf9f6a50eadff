import { wayToHelp, type Help } from '#domain/care/help.ts';
import { closestOf, isConfiding, isNothingClose, OFFERED, wantsNoGuess } from '#domain/matching/closest.ts';
import type { Match } from '#domain/matching/matcher.ts';
import { isHello, isThanks } from '#domain/matching/small-talk.ts';
import { ENGINE_LABELS } from '#domain/model/engine.ts';
import { spell } from '#domain/place/spelling.ts';
import { stageOf } from '#domain/sales/leads/score.ts';
import type { Conversation, Message } from '#domain/sales/sales-chat/conversation.ts';
import { BOOK, type Knowledge, type Passage } from '#domain/sales/sales-chat/knowledge.ts';
import type { Signals } from '#domain/sales/sales-chat/signals.ts';
import { isOffered } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { findAnswer } from './find-answer.ts';
import type { Worded } from './model-reply.ts';

interface Reply extends Pick<Message, 'text'>, Partial<Pick<Message, 'links' | 'suggestions' | 'name'>> {
  /** The visitor's question is one for the owner to write an answer to. */
  isUnanswered?: boolean;
}

const TRIAL = { label: 'Start a free trial', href: paths.startTrial };
const PERSON = 'Talk to a person';

const PHONE = /(\d[ ()-]*){9}/;
const YES =
  /^\W*(yes|yeah|yep|yup|y|correct|it is|that['’]?s (me|right|mine|it))\b(\W*(it is|it['’]?s mine|please|thanks|thank you))*\W*$/i;
const NO = /^\W*(no|nope|nah)\W*$/i;

const askIfTheirs = (address: string): string =>
  `Is ${address} your own address? We write only to the person who is chatting.`;
export const claimOf = (address: string): string => `My email is ${address}`;

/** The address that the bot's last reply asked about, if it did. */
function addressInQuestion({ messages }: Conversation): string | undefined {
  const text = messages.findLast(({ from }) => from !== 'visitor')?.text ?? '';
  const address = text.split(' ')[1] ?? '';
  return text.startsWith(askIfTheirs(address)) ? address : undefined;
}

/** A typed "yes" to the question about an address says what its button does. */
export function meaningOf(text: string, conversation: Conversation): string {
  const address = addressInQuestion(conversation);
  return address && YES.test(text) ? claimOf(address) : text;
}

/** The question is quoted too, so that a "Yes" is never taken as the answer to a different one. */
function answered(
  { question, answer, link }: Passage,
  next: Message['links'][number],
  modelWords?: string,
): Reply {
  return {
    text: `From our answer to “${question}”\n\n${modelWords ?? answer}`,
    links: link?.href === BOOK.href ? [link] : link && link.href !== next.href ? [link, next] : [next],
    ...(modelWords && { name: ENGINE_LABELS.model }),
  };
}

function unsure({ ranked }: Match<Passage>, words: string, help: Help): Reply {
  const suggestions = wantsNoGuess(words, ranked)
    ? []
    : closestOf(ranked).map(({ candidate }) => candidate.question);
  const opening = isNothingClose(ranked)
    ? 'I don’t know the answer to that, and I would rather not guess.'
    : 'I am not sure that I have the answer to that.';
  const next =
    suggestions.length > 0
      ? 'Choose one of these if it is what you mean, or ask for a person.'
      : 'A person on the team can tell you.';
  return {
    text: [`${opening} ${next}`, ...(isConfiding(words, ranked) ? [wayToHelp(help)] : [])].join('\n\n'),
    links: [{ label: spell`Browse the help centre`, href: paths.help }].filter(({ href }) => isOffered(href)),
    suggestions,
    isUnanswered: true,
  };
}

/** It only ever quotes the site's own content, so it cannot make up a price or a promise. */
export function botReply(
  knowledge: Knowledge,
  conversation: Conversation,
  { signals, help, worded }: { signals: Signals; help: Help; worded: Worded | undefined },
): Reply {
  const { words, email, unclearEmail, role, booking, price } = signals;
  const noted =
    email &&
    `Thank you. The team can now reach you at ${email}. If that is not your address, type the right one.`;
  const withNote = (text: string): string => [noted, text].filter(Boolean).join('\n\n');
  const isKeen = ['hot', 'qualified'].includes(stageOf(conversation.score));

  if (unclearEmail && !conversation.email && !words.includes('?') && !price && !booking)
    return { text: askIfTheirs(unclearEmail) };
  if (NO.test(words) && addressInQuestion(conversation))
    return { text: 'Then we will not write to it. You can type your own address at any time.' };
  if (conversation.status === 'waiting' && PHONE.test(words) && !words.includes('?'))
    return { text: 'Thank you. The team will see your number here.' };
  const starters = knowledge.starters.slice(0, OFFERED);
  if (isHello(words)) return { text: withNote('Hello. What would you like to know?'), suggestions: starters };
  if (isThanks(words)) return { text: withNote('You are welcome. Ask me anything else, whenever you like.') };
  const isStatement = !words.includes('?') && !price && !booking;
  if (noted && isStatement) return { text: noted, links: [BOOK] };

  const found = findAnswer(knowledge, words);
  // A model that names no answer overrules the matcher, except on a button's own words.
  const passage = worded
    ? (worded.source ?? (found.sure?.question === words ? found.sure : undefined))
    : found.sure;
  const person = conversation.status === 'bot' ? [PERSON] : [];
  if (!passage && role && isStatement) {
    const closest = closestOf(found.ranked).map(({ candidate }) => candidate.question);
    return {
      text: 'Thank you, that helps. What would you most like to know?',
      links: [BOOK],
      suggestions: closest.length > 0 ? [...closest, ...person] : starters,
    };
  }
  const reply = passage ? answered(passage, isKeen ? BOOK : TRIAL, worded?.text) : unsure(found, words, help);
  return { ...reply, text: withNote(reply.text), suggestions: [...(reply.suggestions ?? []), ...person] };
}
