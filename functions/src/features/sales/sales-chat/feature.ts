import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { countOf } from '#platform/attention.ts';
import type { Feature } from '#platform/feature.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { answerAsStaff, setChatStatus } from './answer-as-staff.ts';
import { readAvailability } from './availability.ts';
import { conversations } from './conversations.ts';
import { chaseUnansweredChat, emailUnseenReplies } from './follow-up.ts';
import { listChats, readChatAsStaff } from './inbox.ts';
import { dismissUnanswered, listUnanswered } from './unanswered.ts';
import { markChatSeen, readChat, sendChatMessage } from './visitor-chat.ts';

export const salesChat = {
  routes: [
    readAvailability,
    readChat,
    markChatSeen,
    sendChatMessage,
    listChats,
    readChatAsStaff,
    setChatStatus,
    answerAsStaff,
    listUnanswered,
    dismissUnanswered,
  ],
  jobs: [emailUnseenReplies, chaseUnansweredChat],
  collections: [conversations],
  personalData: [
    personal(conversations, {
      atAddress: {
        find: (db, email) => conversations.in(db).where('email', '==', email),
        madeAt: ({ messages }) => messages[0]?.at,
        move(_, transaction, snapshot, { to }) {
          transaction.set(snapshot.ref, { ...snapshot.data(), email: to });
        },
      },
    }),
  ],
  attention: [
    {
      count: ({ db }) => countOf(conversations.in(db).where('danger', 'in', ['crisis', 'unsure'])),
      describe: (count) => `${plural(count, 'visitor')} in the chat may be in danger`,
      href: paths.adminChats,
    },
    {
      count: ({ db }) => countOf(conversations.in(db).where('status', '==', 'waiting')),
      describe: (count) => `${plural(count, 'sales chat is', 'sales chats are')} waiting for a person`,
      href: paths.adminChats,
    },
  ],
} satisfies Feature;
