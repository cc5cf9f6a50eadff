import { useRef } from 'react';
import type { FormValues } from './form.tsx';

/** The fields whose values are not those that the form showed when it opened. */
export function editedFields(shown: object | undefined, values: object): string[] {
  const was = new Map(Object.entries(shown ?? {}));
  return Object.entries(values).flatMap(([name, value]) =>
    String(value) === String(was.get(name)) ? [] : [name],
  );
}

export function editsTo(shown: FormValues, values: FormValues): FormValues {
  const edited = editedFields(shown, values);
  return Object.fromEntries(Object.entries(values).filter(([name]) => edited.includes(name)));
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
