import * as z from 'zod';

/** For a route with `{id}`. It admits nothing that Firestore would take for a path or a reserved name. */
export const idParams = z.object({ id: z.string().regex(/^(?!__)[\w-]{1,128}$/, 'This is not an id') });
