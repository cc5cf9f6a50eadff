import { BROWSER_PATH } from '#local/storage/signatures.ts';
import { urlOf } from '#local/stack/ports.ts';
import { ports } from './stack.ts';

/** What the fixture's one lesson with files calls them. No bytes are kept with it, so a test stores its own. */
export const LESSON = {
  api: '/api/courses/selling-the-crop/lessons/give-a-good-interview',
  recording: '0123456789ab/Interview.wav',
  captions: '0123456789ac/Interview.vtt',
  attachment: '0123456789ad/Questions.html',
};

/** Uses an address that the API gave, as a browser would. The site's own server only passes these on. */
export function atStorage(address, init) {
  if (!address.startsWith(BROWSER_PATH)) throw new Error(`${address} is not the local Storage.`);
  return fetch(urlOf(ports.storage) + address, { redirect: 'manual', ...init });
}

export async function store({ files }, path, content) {
  const body = Buffer.from(content);
  const address = await files.startUpload(path, { size: body.length, origin: urlOf(ports.site) });
  await atStorage(address, { method: 'PUT', body });
}

/** Shares a text as a file. `call` makes a request and gives the reply's body, or nothing if it was refused. */
export async function shareFile(call, path, name, content, more = {}) {
  const body = Buffer.from(content);
  const begun = await call(`POST ${path}`, { name, size: body.length, ...more });
  if (!begun) return undefined;
  await atStorage(begun.uploadUrl, { method: 'PUT', body });
  return (await call(`PUT ${path}/${begun.id}`)) && begun.id;
}
