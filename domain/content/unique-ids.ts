import type * as z from 'zod';

export function uniqueIds(entries: { id: string }[], context: z.RefinementCtx): void {
  entries.forEach(({ id }, index) => {
    if (entries.findIndex((entry) => entry.id === id) < index) {
      context.addIssue({ code: 'custom', path: [index, 'id'], message: `"${id}" is used twice; change one` });
    }
  });
}
