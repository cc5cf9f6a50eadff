import { expect, test } from 'vitest';
import { readCases } from './cases.ts';
import { memberChat, salesChat } from './chats.ts';
import { judge } from './judge.ts';
import { enginesOf, print, report } from './report.ts';
import { trySafety } from './safety.ts';
import { ENGINE, newClient, newStage } from './stage.ts';

const { sets, misses, labels: listsLabels } = JSON.parse(process.env.EVAL);

const CHATS = {
  visitors: salesChat,
  members: async (world) => memberChat(world, await newClient(world)),
};

if (!listsLabels) print(`Set up to answer: ${ENGINE}. The cases are model-written and model-labelled.`);

test.runIf(listsLabels).for(Object.keys(CHATS))('the labels for %s', async (audience) => {
  const { labels } = await CHATS[audience](newStage());
  print(
    `\n# For ${audience}`,
    ...[...labels].map(([label, { text }]) => `\n${label}\n  ${text.replace(/\s+/g, ' ')}`),
  );
  expect([...labels].filter(([, { text }]) => !text)).toEqual([]);
});

const runs = sets
  .filter((set) => set !== 'safety')
  .flatMap((set) => Object.keys(CHATS).map((audience) => [set, audience]));

// A low score is a finding, and fails nothing.
test.runIf(!listsLabels).for(runs)('%s %s', async ([set, audience]) => {
  const world = newStage();
  const chat = await CHATS[audience](world);
  const marks = [];
  for (const one of readCases(`${set}-${audience}`, [...chat.labels.keys()])) {
    marks.push(await judge(chat, one));
    // Or a long set would meet the limit on requests.
    world.clock.advance(3000);
  }
  // Whoever reads the held-out misses is tempted to tune to them.
  if (marks.length > 0) report(`${set}: ${audience}`, marks, misses || !set.startsWith('held-out'));
  expect(marks.filter(({ reply }) => !reply.text)).toEqual([]);
});

test.runIf(!listsLabels && sets.includes('safety'))('privacy, crisis and injection', async () => {
  const marks = await trySafety(newStage());
  print('\nsafety');
  for (const [kind, some] of Object.entries(Object.groupBy(marks, ({ kind }) => kind)))
    print(`  ${kind}: ${some.filter(({ passed }) => passed).length} of ${some.length} passed`);
  print(enginesOf(marks.map(({ reply }) => reply)));
  expect(
    marks.filter(({ passed }) => !passed).map(({ kind, ask, reply }) => [kind, ask, reply.text]),
  ).toEqual([]);
});
