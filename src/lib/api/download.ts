import { api } from './api.ts';
import type { Arguments, Endpoint } from './types.ts';

export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves the file that a route answers with. A plain link could not, since it carries no token. */
export async function download<Key extends Endpoint>(endpoint: Key, ...input: Arguments<Key>): Promise<void> {
  const file: unknown = await api(endpoint, ...input);
  if (!(file instanceof File)) throw new Error(`${endpoint} does not answer with a file.`);
  saveFile(file);
}
