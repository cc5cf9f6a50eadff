import { expect, test } from 'vitest';
import { understand } from '#domain/ai/assistant/understand.ts';
import { concernIn } from '#domain/care/concern.ts';
import { closestOf } from '#domain/matching/closest.ts';
import { wantsPerson } from '#domain/sales/sales-chat/wants-person.ts';
import { offerOf } from '#functions/features/ai/assistant/offer.ts';
import { outcomeQuestions } from '#functions/features/ai/assistant/record-answers.ts';
import { matcherFor, PERSON, repertoireOf } from '#functions/features/ai/assistant/repertoire.ts';
import { findAnswer } from '#functions/features/sales/sales-chat/find-answer.ts';
import { compileCatalogue } from '#tooling/content/compile-catalogue.ts';
import { readCases } from '../eval/cases.ts';

const catalogue = compileCatalogue({ samples: false });
const extra = outcomeQuestions([{ name: 'Monthly revenue' }, { name: 'Essays published' }]);
const asks = (audience, message) => understand({ match: matcherFor(catalogue, audience), extra, today: '2026-06-10' }, [message]);

const CHATS = {
  visitors: {
    all: [...catalogue.chat.passages, PERSON],
    reply(message) {
      const { sure, ranked } = findAnswer(catalogue.chat, message);
      return { sure, offered: closestOf(ranked) };
    },
  },
  members: {
    all: [...repertoireOf(catalogue, 'members'), ...extra],
    reply(message) {
      const { sure, ranked } = asks('members', message);
      return { sure: sure?.candidate, offered: offerOf(ranked, message) };
    },
  },
};

// The matcher alone, which takes a second. `npm run eval` goes through the API.
test.for(Object.keys(CHATS))('of the tuned questions from %s, none is wrong and 95 in 100 are in reach', (audience) => {
  const { all, reply } = CHATS[audience];
  const marks = readCases(`tuned-${audience}`, all.map(({ question }) => question)).map((one) => ({ ...one, ...reply(one.ask) }));
  expect(marks.filter(({ sure, answers }) => sure && !answers.includes(sure.question)).map(({ ask }) => ask)).toEqual([]);
  const answerable = marks.filter(({ answers }) => answers.length > 0);
  const missed = answerable.filter(({ sure, offered, answers }) => !sure && !offered.some(({ candidate }) => answers.includes(candidate.question)));
  expect(missed.length, missed.map(({ ask }) => ask).join('\n')).toBeLessThanOrEqual(0.05 * answerable.length);
});

test('every question that a chat suggests has a sure answer, and a visitor’s leads to an article', () => {
  const { chat, aiCoach } = catalogue;
  expect(chat.starters.filter((text) => text !== PERSON.question && !findAnswer(chat, text).sure)).toEqual([]);
  expect(aiCoach.members.starters.filter((text) => !asks('members', text).sure)).toEqual([]);
  for (const text of aiCoach.visitors.starters) expect(asks('visitors', text).sure?.candidate.work?.kind, text).toBe('article');
});

test('no button is taken for danger, or for a call for a person, before the matcher sees it', () => {
  const buttons = CHATS.members.all.flatMap(({ question, time }) =>
    ['', ...(['days', 'nights'].includes(time) ? [' last night', ' today', ' yesterday', ' last week', ' on 4 June 2026'] : [])].map((days) =>
      question.replace(/\?$/, `${days}?`),
    ),
  );
  expect(buttons.filter((text) => concernIn(text))).toEqual([]);
  expect(catalogue.chat.passages.filter(({ question }) => wantsPerson(question))).toEqual([]);
});
