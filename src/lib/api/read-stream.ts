import { createParser } from 'eventsource-parser';
import { send, type Transport } from './send.ts';
import type { Reply } from './types.ts';

let known: Reply<'GET /api/stream-address'> | undefined;

async function open({ pathname, search }: URL, init: Parameters<Transport>[1]): Promise<Response> {
  known ??= (await send('GET /api/stream-address')) as Reply<'GET /api/stream-address'>;
  const headers = { ...init.headers, Accept: 'text/event-stream' };
  return fetch(known.address + pathname + search, { ...init, headers });
}

/** Reads to the last event, and gives that as the response that a plain request would have had. */
async function readEvents(
  body: NonNullable<Response['body']>,
  headers: Headers,
  onProgress: (progress: never) => void,
): Promise<Response> {
  const ends: Response[] = [];
  const parser = createParser({
    onEvent({ event, data }) {
      if (event === 'progress') onProgress(JSON.parse(data) as never);
      else ends.push(new Response(data, { status: event === 'reply' ? 200 : 500, headers }));
    },
  });
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) parser.feed(read.value);
  return ends[0] ?? Promise.reject(new Error('The stream was cut short.'));
}

/** Asks for a stream. If its address cannot be reached, it makes the plain request, which has no progress. */
export function streaming(onProgress: (progress: never) => void): Transport {
  return async (url, init) => {
    const response = await open(url, init).catch(() => fetch(url, init));
    const { body, headers } = response;
    const isStream = headers.get('Content-Type')?.startsWith('text/event-stream');
    return body && isStream ? readEvents(body, headers, onProgress) : response;
  };
}
