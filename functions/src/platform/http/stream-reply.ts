import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';
import type { Dependencies } from '../dependencies.ts';
import { errorBody } from './error-reply.ts';

export const EVENT_STREAM = 'text/event-stream';

export function asksForStream({ req }: Context): boolean {
  return req.header('Accept')?.includes(EVENT_STREAM) ?? false;
}

/**
 * Server-sent events, each holding JSON: any number of `progress`, and then one `reply` or one `error`.
 * The work is never held up by a slow reader, nor ended by one who leaves.
 */
export function streamReply(
  dependencies: Dependencies,
  context: Context,
  work: (tell: (progress: unknown) => void) => Promise<unknown>,
): Response {
  const { body } = streamSSE(context, async (stream) => {
    let sent = Promise.resolve();
    function send(event: 'progress' | 'reply' | 'error', content: unknown): void {
      const data = JSON.stringify(content);
      sent = sent.then(() => stream.writeSSE({ event, data }));
    }
    try {
      send('reply', await work((progress) => send('progress', progress)));
    } catch (error) {
      send('error', await errorBody(dependencies, error as Error, context));
    }
    await sent;
  });
  // Compression on the way would hold the events back.
  context.header('Cache-Control', 'no-store, no-transform');
  return context.newResponse(body);
}
