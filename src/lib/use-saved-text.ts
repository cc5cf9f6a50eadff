import { useRef, useState, type ChangeEvent, type RefObject } from 'react';
import { ApiError } from '#domain/errors.ts';
import { joinVersions } from '#domain/text/versions.ts';
import { useDraftStore } from './use-draft.ts';

interface SavedText {
  /** Spread these onto the field. */
  field: {
    ref: RefObject<HTMLTextAreaElement | null>;
    defaultValue: string;
    onChange: (event: ChangeEvent<HTMLTextAreaElement>) => void;
  };
  unsaved: boolean;
  /** `send` is given the text, and the saved text that it replaces. */
  save: (send: (text: string, replaces: string) => Promise<unknown>) => Promise<void>;
  /** Gives up whatever is unsaved. */
  forget: () => void;
}

/**
 * A draft, as with `useDraft`, of a text that the server guards with `requireSeen`. When another tab has saved
 * first, both versions go into the field for the member to settle. `readLatest` fetches the other's.
 */
export function useSavedText(
  name: string,
  saved: string,
  readLatest: () => Promise<string | undefined>,
): SavedText {
  const draft = useDraftStore(name);
  // Kept beside the draft, or a reload would make old typing look like an edit of the newest text.
  const draftBase = useDraftStore(`${name}.replaces`);
  const [defaultValue] = useState(() => draft.get() ?? saved);
  const [unsaved, setUnsaved] = useState(defaultValue.trim() !== saved);
  // A draft can outlive its save, when the reply is lost. Its base is then out of date.
  const base = useRef(unsaved ? (draftBase.get() ?? saved) : saved);
  const ref = useRef<HTMLTextAreaElement>(null);

  function keep(text: string | undefined): void {
    draft.set(text);
    draftBase.set(text === undefined ? undefined : base.current);
    setUnsaved(text !== undefined);
  }

  async function save(send: (text: string, replaces: string) => Promise<unknown>): Promise<void> {
    const box = ref.current;
    if (!box) return;
    const text = box.value;
    try {
      await send(text, base.current);
    } catch (error) {
      const theirs = error instanceof ApiError && error.code === 'conflict' ? await readLatest() : undefined;
      if (theirs === undefined || theirs === base.current) throw error;
      base.current = theirs;
      box.value = joinVersions(theirs, box.value);
      keep(box.value);
      throw new ApiError(
        'conflict',
        'This was changed in another tab or on another device. The box now holds both versions: check it, then save again.',
      );
    }
    base.current = text.trim();
    keep(box.value === text ? undefined : box.value);
  }

  return {
    field: { ref, defaultValue, onChange: ({ target }) => keep(target.value) },
    unsaved,
    save,
    forget: () => keep(undefined),
  };
}
