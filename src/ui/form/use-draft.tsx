import { useStore } from '@nanostores/react';
import { useEffect, useState, type ReactNode } from 'react';
import { createFieldDraft, type Box, type FieldDraft } from '#lib/drafts/field-draft.ts';

export interface Draft extends Pick<FieldDraft, 'forget' | 'whileSaving' | 'joinWith' | 'read'> {
  /** Spread these onto the field. */
  field: {
    ref: (box: Box | null) => void;
    defaultValue: string;
    onChange: () => void;
    notice: ReactNode;
  };
  unsaved: boolean;
}

const RESTORED = 'Restored from a draft on this device.';
const JOINED = 'This was also changed elsewhere, so the box holds both versions.';

/**
 * Keeps what is typed in a field on this device until it is saved, and puts it back when the field is next shown.
 * `name` says what it is a draft of, and must not change: give the component a `key`. `label` names it in lists.
 */
export function useDraft(name: string, saved = '', label?: string): Draft {
  const [draft] = useState(() => createFieldDraft(name, saved, label));
  const { unsaved, restored } = useStore(draft.$state);
  useEffect(() => draft.start(), [draft]);

  const notice = restored && unsaved && (
    <p role="status" className="text-sm text-muted">
      {restored === 'joined' ? JOINED : RESTORED}{' '}
      <button type="button" className="link" onClick={draft.discard}>
        Discard draft
      </button>
    </p>
  );
  return {
    ...draft,
    unsaved,
    field: { ref: draft.attach, defaultValue: saved, onChange: draft.keep, notice },
  };
}
