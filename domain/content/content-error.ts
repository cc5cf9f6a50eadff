/** A mistake in a file under `content/`. The message is for the editor, and needs no stack trace. */
export class ContentError extends Error {
  override name = 'ContentError';
  override stack = '';
}
