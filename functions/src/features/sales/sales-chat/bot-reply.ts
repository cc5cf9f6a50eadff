import { wayToHelp, type Help } from '#domain/care/help.ts';
import { spell } from '#domain/place/spelling.ts';
import { stageOf } from '#domain/sales/leads/score.ts';
import type { Conversation, Message } from '#domain/sales/sales-chat/conversation.ts';
import type { Knowledge } from '#domain/sales/sales-chat/knowledge.ts';
import type { Signals } from '#domain/sales/sales-chat/signals.ts';
import { isOffered } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { findAnswer } from './find-answer.ts';

type Reply = Pick<Message, 'text'> & Partial<Pick<Message, 'links' | 'suggestions'>>;

const BOOK = { label: 'Book a free strategy session', href: paths.book };
const TRIAL = { label: 'Start a free trial', href: paths.startTrial };
const PERSON = 'Talk to a person';
const WHICH_PLAN = 'Which plan should I choose?';

const PHONE = /(\d[ ()-]*){9}/;
const HELLO = /^\W*(hi|hello|hey|good (morning|afternoon|evening))( there)?\W*$/i;
const THANKS =
  /^\W*((ok(ay)?|great|perfect|lovely|thanks|thank you|cheers|bye|goodbye|very much|a lot)\W*)+$/i;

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

/** It needs no answer from a person. */
export const isThanks = (words: string): boolean => THANKS.test(words);

/** It only ever quotes the site's own content, so it cannot make up a price or a promise. */
export function botReply(
  knowledge: Knowledge,
  conversation: Conversation,
  signals: Signals,
  help: Help,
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
  if (HELLO.test(words))
    return { text: withNote('Hello. What would you like to know?'), suggestions: [WHICH_PLAN] };
  if (isThanks(words)) return { text: withNote('You are welcome. Ask me anything else, whenever you like.') };
  if (booking && !price)
    return {
      text: withNote('You can choose a time for a free strategy session, shown in your own time zone.'),
      links: [BOOK],
    };

  if (noted && !words.includes('?') && !price) return { text: noted, links: [BOOK] };

  const found = findAnswer(knowledge, words);
  const { passage, near } = price && !found.passage ? findAnswer(knowledge, 'cost') : found;
  const suggestions = conversation.status === 'bot' ? [...near, PERSON] : near;
  if (passage) {
    const next = booking || isKeen ? BOOK : TRIAL;
    const links = passage.link && passage.link.href !== next.href ? [passage.link, next] : [next];
    // The question is quoted too, so that a "Yes" is never taken as the answer to a different one.
    const text =
      passage.question === words
        ? passage.answer
        : `From our answer to “${passage.question}”\n\n${passage.answer}`;
    return { text: withNote(text), links, suggestions };
  }
  if (!words.includes('?') && role)
    return {
      text: 'Thank you, that helps. What would you most like to know?',
      links: [BOOK],
      suggestions: [WHICH_PLAN],
    };
  return {
    text: withNote(
      `I don’t know the answer to that, and I would rather not guess. A person on the team can tell you.\n\n${wayToHelp(help)}`,
    ),
    links: [{ label: spell`Browse the help centre`, href: paths.help }].filter(({ href }) => isOffered(href)),
    suggestions,
  };
}
