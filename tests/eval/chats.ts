import { randomUUID } from 'node:crypto';
import { ENGINE_LABELS } from '#domain/model/engine.ts';
import { builtInAnswer } from '#functions/features/ai/assistant/built-in-answer.ts';
import { outcomeQuestions } from '#functions/features/ai/assistant/record-answers.ts';
import { PERSON, repertoireOf } from '#functions/features/ai/assistant/repertoire.ts';
import { members } from '#platform/people.ts';
import { openChat } from '../support/chat.ts';

// Each chat gives its labels, with the built-in answer to each, and `open()`, which starts a conversation. A reply in
// one is `{ text, links, suggestions, engine, fallback, answering }`.

export function salesChat(world) {
  const { passages } = world.dependencies.catalogue.chat;
  const labels = new Map([
    ...passages.map(({ question, answer }) => [question, { text: answer }]),
    [PERSON.question, { text: 'The team is told, and a person answers in the chat.' }],
  ]);
  function open() {
    const chat = openChat(world);
    return async (message) => {
      const { messages, status, danger } = await chat.say(message);
      const reply = messages.at(-1);
      const isHandedOver = status === 'waiting' && !danger && reply.text.startsWith('I have told the team');
      return {
        ...reply,
        engine: reply.name === ENGINE_LABELS.model ? 'model' : 'built-in',
        answering: isHandedOver ? PERSON.question : /From our answer to “(.*)”\n/.exec(reply.text)?.[1],
      };
    };
  }
  return { labels, open };
}

export async function memberChat(world, member) {
  const { dependencies, db } = world;
  const { catalogue } = dependencies;
  const { outcomes } = await member.ok('GET /api/outcomes');
  const person = { member: { ...(await members.in(db).doc(member.id).get()).data(), id: member.id } };
  const labels = new Map();
  for (const { question } of [...repertoireOf(catalogue, 'members'), ...outcomeQuestions(outcomes)]) {
    const { text, links, guide } = await builtInAnswer(dependencies, person, question, []);
    const steps = catalogue.guided.find(({ id }) => id === guide)?.steps.map(({ ask }) => ask);
    labels.set(question, { text: steps ? `A guided conversation. ${steps.join(' ')}` : text, links });
  }
  function open() {
    const chat = randomUUID();
    return async (message) => {
      const turn = await member.ask(message, chat);
      const guided = catalogue.guided.find(({ id }) => id === turn.guide?.id);
      return { ...turn, answering: guided?.question ?? turn.answering };
    };
  }
  return { labels, open };
}
