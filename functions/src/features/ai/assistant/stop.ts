import * as z from 'zod';
import type { Done } from '#platform/http/route.ts';
import type { ChatReference } from './conversations.ts';

// Google's front end does not always tell a function that its caller has gone, and another instance may get the
// request to stop. So that request is written down, and whoever is answering looks for it.

const LOOK_EVERY = 500;

export const stopBody = z.object({ turnId: z.uuid() });

export async function stopAnswer(reference: ChatReference, turnId: string): Promise<Done> {
  await reference.firestore.runTransaction(async (transaction) => {
    const chat = (await transaction.get(reference)).data();
    if (!chat?.asking.includes(turnId)) return;
    const stopping = chat.asking.filter((id) => id === turnId || chat.stopping.includes(id));
    transaction.update(reference, { stopping });
  });
  return {};
}

/** Runs `work` with a signal that aborts once the answer is stopped, or can no longer be kept. */
export async function untilStopped<Result>(
  reference: ChatReference,
  turnId: string,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const stopper = new AbortController();
  async function look(): Promise<void> {
    const chat = (await reference.get()).data();
    if (!chat?.asking.includes(turnId) || chat.stopping.includes(turnId)) stopper.abort();
  }
  // If Firestore is down, saving the answer says so.
  const timer = setInterval(() => void look().catch(() => undefined), LOOK_EVERY);
  return work(stopper.signal).finally(() => clearInterval(timer));
}
