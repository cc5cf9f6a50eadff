import { expect, test } from 'vitest';
import { answersIn } from '#domain/publishing/help-answers.ts';
import { leadIdOf } from '#functions/features/sales/leads/record-activity.ts';
import { conversations, newConversation } from '#functions/features/sales/sales-chat/conversations.ts';
import { openChat } from '../../support/chat.ts';
import { newPublishingWorld } from '../../support/publishing.ts';
import { uniqueEmail } from '../../support/stack.ts';

const [HELP, CHAT] = ['content/help.yaml', 'content/chat.yaml'];

async function setUp(...messages) {
  const world = await newPublishingWorld('admin');
  for (const text of messages) {
    await openChat(world).say(text);
    world.clock.advance(1000);
  }
  const call = (request, body, as = world.person) => world.call(request, { as, body });
  return {
    world,
    list: async () => (await call('GET /api/admin/unanswered-questions')).body.questions,
    dismiss: (asked, as) => call('POST /api/admin/unanswered-questions/dismiss', { asked }, as),
    add: (body, as) => call('POST /api/admin/content/help-answers', body, as),
    call,
  };
}

test('unanswered questions are grouped and counted, and leave when dismissed or answered', async () => {
  const { world, list, dismiss } = await setUp(
    'Is there a rate for charities?',
    'Do you have a charity rate?',
    'Can I bring my dog?',
    'How do I cancel?',
    'Hello',
  );
  const chat = openChat(world);
  await chat.say('Could my sister cancel from Peru?');
  await chat.say('How do I cancel?');
  const [charity, ...others] = await list();
  expect(charity).toMatchObject({
    text: 'Do you have a charity rate?',
    otherWordings: ['Is there a rate for charities?'],
    times: 2,
  });
  expect(others).toMatchObject([
    { text: 'Could my sister cancel from Peru?', tapped: 'How do I cancel?' },
    { text: 'Can I bring my dog?', tapped: null },
  ]);

  for (let taps = 0; taps < 2; taps++) expect((await dismiss(charity.asked)).status).toBe(200);
  const { catalogue } = world.dependencies;
  const passages = [...catalogue.chat.passages, { question: 'May I bring a dog?', answer: 'Yes.' }];
  catalogue.chat = { ...catalogue.chat, passages };
  expect(await list()).toMatchObject([{ tapped: 'How do I cancel?' }]);
});

test('a question becomes a help answer, in the owner’s words, through a draft', async () => {
  const { world, list, add } = await setUp('Can Łukasz bring his dog?');
  const [{ asked }] = await list();
  const body = { asked, wording: 'Can I bring a dog?', topic: 'Questions', answer: 'Yes: on a lead.' };
  for (const wording of ['Ask jo@example.org', 'Ring 07700 900123', ' '])
    expect((await add({ ...body, wording })).body.error.fields, wording).toHaveProperty('wording');
  for (let taps = 0; taps < 2; taps++) expect((await add(body)).body).toEqual({ file: HELP });
  expect((await add({ ...body, answer: 'No.' })).status).toBe(409);
  expect(await list()).toEqual([]);
  expect(world.github.read(HELP)).not.toContain('dog');

  expect((await (await world.desk.open(HELP)).publish()).status).toBe(200);
  expect(answersIn(world.github.read(HELP)).filter(({ question }) => question.includes('dog'))).toMatchObject(
    [{ question: 'Can I bring a dog?', answer: 'Yes: on a lead.' }],
  );
  expect(world.github.read(HELP)).not.toContain('Łukasz');
});

test('a wording joins a draft that is under way, and the tab that has it open is told', async () => {
  const { world, list, add, call } = await setUp('Could we shunt our natter to Friday?');
  const tab = await world.desk.open(CHAT);
  await tab.save((text) => text.replace('Hello from', 'Welcome to'));
  const [{ asked, text: wording }] = await list();
  const { question } = (await call('GET /api/admin/content/help-answers')).body.answers.find(
    ({ file }) => file === CHAT,
  );

  expect((await add({ asked, wording, sameAs: { file: CHAT, question: 'Gone?' } })).status).toBe(409);
  expect(await list()).toHaveLength(1);
  await add({ asked, wording, sameAs: { file: CHAT, question } });
  const { text } = await world.desk.open(CHAT);
  expect(text).toContain('Welcome to');
  expect(answersIn(text)).toMatchObject([{ question, alsoAsked: [wording] }]);
  expect((await tab.save((old) => `${old}# More\n`)).status).toBe(409);
});

test('only an admin sees or acts on the list', async () => {
  const { world, list, add, dismiss, call } = await setUp('Can I bring my dog?');
  const [{ asked }] = await list();
  for (const as of [await world.newStaff('editor'), await world.newStaff('coach'), await world.newMember()]) {
    const replies = await Promise.all([
      call('GET /api/admin/unanswered-questions', undefined, as),
      dismiss(asked, as),
      add({ asked, wording: 'Dogs?', answer: 'Yes.' }, as),
    ]);
    expect(replies.map(({ status }) => status)).toEqual([403, 403, 403]);
  }
  expect(await list()).toHaveLength(1);
});

test('the list holds no address and no chat with a concern, and forgets the erased and the expired', async () => {
  const email = uniqueEmail();
  const { world, list, dismiss, call } = await setUp(`Can I bring my dog? My email is ${email}`);
  const troubled = openChat(world);
  await troubled.say('Do you open on Sundays?');
  await troubled.say('I want to end my life');
  const [{ text, asked }, ...others] = await list();
  expect([text, others]).toEqual(['Can I bring my dog?', []]);

  await call(`DELETE /api/admin/leads/${leadIdOf(email)}`, undefined, await world.newStaff('super_admin'));
  await world.jobs.sweep();
  await dismiss(asked);
  expect(JSON.stringify([await list(), await world.stored(conversations)])).not.toContain('dog');

  await openChat(world).say('Is there parking?');
  expect(await list()).toHaveLength(1);
  world.clock.advanceDays(91);
  expect(await list()).toEqual([]);
});

test('a chat from before the list was kept still opens', () => {
  const earlier = { ...newConversation('/', new Date()), unanswered: undefined };
  expect(conversations.open({ ...earlier, v: 2 }).unanswered).toEqual([]);
});
