import { SURNAME } from '#domain/model/outgoing.ts';

export interface ReplyWriter {
  write(more: string): void;
  /** Ends a passage. The next one starts after a blank line. */
  pause(): void;
  /** All that has been passed on. */
  text(): string;
}

/** Where the part begins that the next chunk may change: half a placeholder, or space that may end the passage. */
function unsettledFrom(text: string): number {
  const start = text.lastIndexOf(SURNAME.charAt(0));
  const isHalf = start >= 0 && text.length - start < SURNAME.length && SURNAME.startsWith(text.slice(start));
  return isHalf ? start : text.trimEnd().length;
}

/** Passes a model's chunks on as they come, with the withheld surname put back by `restore`. */
export function replyWriter(restore: (text: string) => string, onText: (more: string) => void): ReplyWriter {
  let text = '';
  let held = '';
  let isNewPassage = true;

  function release(length: number): void {
    const ready = isNewPassage ? held.slice(0, length).trimStart() : held.slice(0, length);
    held = held.slice(length);
    if (!ready) return;
    const more = (isNewPassage && text ? '\n\n' : '') + restore(ready);
    isNewPassage = false;
    text += more;
    onText(more);
  }

  return {
    write(more) {
      held += more;
      release(unsettledFrom(held));
    },
    pause() {
      release(held.trimEnd().length);
      held = '';
      isNewPassage = true;
    },
    text: () => text,
  };
}
