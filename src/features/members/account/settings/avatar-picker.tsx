import { useMutation } from '@tanstack/react-query';
import { useRef, type ReactNode } from 'react';
import { AVATAR } from '#domain/members/account/avatar.ts';
import { initials } from '#domain/text/words.ts';
import { api } from '#lib/api/api.ts';
import { Button } from '#ui/button.tsx';
import { toast } from '#ui/toasts.tsx';
import { type Settings } from './queries.ts';

const CIRCLE = 'grid size-20 shrink-0 place-items-center rounded-full bg-wash font-serif text-3xl';

export function AvatarPicker({ settings: { avatar, name, brand } }: { settings: Settings }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const save = useMutation({
    mutationFn: async (file: File | null) =>
      api('PUT /api/settings/avatar', {
        body: { image: file && (await (await import('./shrink-photo.ts')).shrinkPhoto(file)) },
      }),
    onSuccess: (_, file) =>
      toast('success', 'Settings saved', `Your photo has been ${file ? 'updated' : 'removed'}.`),
  });

  return (
    <div className="flex items-center gap-4">
      {avatar ? (
        <img src={avatar} alt="You" className={CIRCLE} />
      ) : (
        <span aria-hidden className={CIRCLE}>
          {initials(name) || initials(brand)}
        </span>
      )}
      <div className="min-w-0">
        <div className="flex flex-wrap gap-1">
          <Button variant="secondary" disabled={save.isPending} onClick={() => input.current?.click()}>
            Change Photo
          </Button>
          {avatar && (
            <Button variant="quiet" disabled={save.isPending} onClick={() => save.mutate(null)}>
              Remove
            </Button>
          )}
        </div>
        <p
          aria-live="polite"
          className={`mt-1.5 text-sm wrap-anywhere ${save.error ? 'text-bad' : 'text-muted'}`}
        >
          {save.error?.message ?? AVATAR.hint}
        </p>
      </div>
      <input
        ref={input}
        type="file"
        accept={AVATAR.types.join()}
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) save.mutate(file);
          target.value = '';
        }}
      />
    </div>
  );
}
