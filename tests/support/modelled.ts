import { randomUUID } from 'node:crypto';
import { coached } from './coached.ts';
import { calling, startModel, toolResultsOf } from './model-server.ts';
import { newWorld } from './world.ts';

export const EVERY_CONSENT = { modelSeesProgress: true, modelSeesJournal: true, modelSeesHealth: true };

/** A member who has a model and, unless told otherwise, lets it see everything. */
export async function modelled({ provider, settings, consents = EVERY_CONSENT, ...who } = {}) {
  const model = await startModel(provider, settings);
  model.answer = () => 'From the model.';
  const world = newWorld({ settings: model.settings });
  const member = await coached(world, who);
  await member.consent(consents);
  const chat = randomUUID();
  const path = `/api/assistant/chats/${chat}`;

  /** Has the model use tools in `chat`. Gives the turn, and the results by tool. */
  async function use(tools, inChat = chat) {
    model.answer = calling(tools);
    const turn = await member.ask('Zzz', inChat);
    const results = toolResultsOf(model.requests.at(-1).body).map(({ name, result }) => [name, result]);
    return { turn, ...Object.fromEntries(results) };
  }
  const confirm = ({ id }, edits = {}, who = member) => who.call(`PUT ${path}/proposals/${id}`, edits);
  const today = world.clock.now().toISOString().slice(0, 10);
  return { model, world, member, chat, path, today, use, confirm };
}
