import { FieldPath, type Query } from 'firebase-admin/firestore';
import * as z from 'zod';

export const pageQuery = z.object({
  cursor: z
    .string()
    .regex(/^\d{1,14}_(?!__)[\w-]{1,200}$/, 'is not a cursor from this list')
    .refine((cursor) => parseInt(cursor) < Date.UTC(9999, 0), 'is not a cursor from this list')
    .optional(),
  limit: z.coerce.number<number>().int().min(1).max(100).default(25),
});

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; nextCursor: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

export function cursorAfter(moment: Date, id: string): string {
  return `${moment.getTime()}_${id}`;
}

/** One page of a list, by a date field, newest first unless told otherwise. It reads the page's rows and one more. */
export async function readPage<Field extends string, Shape extends Record<Field, Date>>(
  list: Query<Shape>,
  field: Field,
  { cursor, limit }: z.output<typeof pageQuery>,
  direction: 'asc' | 'desc' = 'desc',
): Promise<Page<Shape & { id: string }>> {
  let query = list
    .orderBy(field, direction)
    .orderBy(FieldPath.documentId(), direction)
    .limit(limit + 1);
  if (cursor) query = query.startAfter(new Date(parseInt(cursor)), cursor.slice(cursor.indexOf('_') + 1));

  const { docs } = await query.get();
  const items = docs.slice(0, limit).map((snapshot) => ({ ...snapshot.data(), id: snapshot.id }));
  const last = docs.length > limit ? items.at(-1) : undefined;
  return { items, nextCursor: last ? cursorAfter(last[field], last.id) : null };
}
