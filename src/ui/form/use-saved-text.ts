import { ApiError } from '#domain/errors.ts';
import { useDraft, type Draft } from './use-draft.tsx';

interface SavedText extends Draft {
  /** `send` is given the text, and the saved text that it replaces. */
  save: (send: (text: string, replaces: string) => Promise<unknown>) => Promise<void>;
}

/**
 * A draft of a text that the server guards with `requireSeen`. When another tab has saved first, both versions go
 * into the field for the member to settle. `readLatest` fetches the other's.
 */
export function useSavedText(
  name: string,
  saved: string,
  readLatest: () => Promise<string | undefined>,
  label?: string,
): SavedText {
  const draft = useDraft(name, saved, label);

  async function save(send: (text: string, replaces: string) => Promise<unknown>): Promise<void> {
    const { text, base } = draft.read();
    const saving = send(text, base);
    draft.whileSaving(saving);
    try {
      await saving;
    } catch (error) {
      const theirs = error instanceof ApiError && error.code === 'conflict' ? await readLatest() : undefined;
      if (theirs === undefined || theirs === base) throw error;
      draft.joinWith(theirs);
      throw new ApiError(
        'conflict',
        'This was changed in another tab or on another device. The box now holds both versions: check it, then save again.',
      );
    }
  }

  return { ...draft, save };
}
