import { useStore } from '@nanostores/react';
import { useState, type ChangeEvent } from 'react';
import { $session } from './session/session.ts';
import { stored, type Stored } from './storage.ts';

interface Draft {
  /** Spread these onto the field. */
  field: {
    defaultValue: string;
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => void;
  };
  /** Call once the text is saved, or given up. */
  forget: () => void;
}

export function useDraftStore(name: string): Stored<string> {
  const session = useStore($session);
  return stored('sessionStorage', `draft.${session.status === 'signed-in' ? session.id : ''}.${name}`);
}

/** Keeps a member's unsent text in this tab, through Back and a reload. */
export function useDraft(name: string, saved: string): Draft {
  const draft = useDraftStore(name);
  const [defaultValue] = useState(() => draft.get() ?? saved);
  return {
    field: { defaultValue, onChange: ({ target }) => draft.set(target.value) },
    forget: () => draft.set(undefined),
  };
}
