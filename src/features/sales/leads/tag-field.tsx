import { useId, type ComponentProps, type ReactNode } from 'react';
import { useRead } from '#lib/api/use-read.ts';
import { TextField } from '#ui/form/fields.tsx';

/** Takes one tag, and suggests those that are in use. */
export function TagField(field: ComponentProps<typeof TextField>): ReactNode {
  const id = useId();
  const tags = useRead('GET /api/admin/tags').data?.tags ?? [];
  return (
    <>
      <TextField list={id} autoComplete="off" {...field} />
      <datalist id={id}>
        {tags.map((tag) => (
          <option key={tag} value={tag} />
        ))}
      </datalist>
    </>
  );
}
