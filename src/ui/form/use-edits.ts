import { useRef } from 'react';
import type { FormValues } from './form.tsx';

export function editsTo(shown: FormValues, values: FormValues): FormValues {
  return Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== shown[name]));
}

/**
 * Saves only the fields that were changed since the form opened or was last saved, so that a form left open does not
 * undo what has been saved elsewhere.
 */
export function useEdits(
  opened: FormValues,
  save: (edits: FormValues) => Promise<unknown>,
): (values: FormValues) => Promise<void> {
  const shown = useRef(opened);
  return async (values) => {
    await save(editsTo(shown.current, values));
    shown.current = values;
  };
}
