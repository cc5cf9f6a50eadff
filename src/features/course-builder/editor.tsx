import { useStore } from '@nanostores/react';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { sizeOf } from '#domain/course-builder/export.ts';
import { OUTLINE_LIMITS } from '#domain/course-builder/limits.ts';
import type { Outline } from '#domain/course-builder/outline.ts';
import { ApiError } from '#domain/errors.ts';
import { paths } from '#domain/site/paths.ts';
import { api } from '#lib/api/api.ts';
import { changed } from '#lib/api/changed.ts';
import type { Reply } from '#lib/api/types.ts';
import { createAutosave, saveNote } from '#lib/autosave.ts';
import { stored } from '#lib/storage.ts';
import { BackLink } from '#ui/back-link.tsx';
import { Card } from '#ui/card.tsx';
import { TextArea, TextField } from '#ui/form/fields.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { ExportButtons } from './export-buttons.tsx';
import { Modules } from './modules.tsx';
import { SaveProblem } from './save-problem.tsx';

export function OpenDraft({ id }: { id: string }): ReactNode {
  const query = useQuery({
    queryKey: ['course-draft', id],
    queryFn: () => api('GET /api/course-drafts/{id}', { params: { id } }),
    gcTime: 0,
    staleTime: Infinity,
  });
  return (
    <div className="max-w-3xl">
      <BackLink href={paths.courseBuilder}>Your courses</BackLink>
      <Loaded query={query}>{(opened) => <Editor id={id} opened={opened} />}</Loaded>
    </div>
  );
}

function Editor({ id, opened }: { id: string; opened: Reply<'GET /api/course-drafts/{id}'> }): ReactNode {
  const [autosave] = useState(() =>
    createAutosave<{ outline: Outline }>({
      opened: { outline: opened.outline },
      revision: opened.revision,
      unsent: stored('localStorage', `courseDraft.${id}`),
      async put(body) {
        const { revision } = await api('PUT /api/course-drafts/{id}', { params: { id }, body });
        void changed('course-drafts');
        return revision;
      },
    }),
  );
  const {
    content: { outline },
    status,
  } = useStore(autosave.$state);
  useEffect(() => autosave.start(), [autosave]);

  function edit(change: Partial<Outline>): void {
    autosave.edit((content) => ({ outline: { ...content.outline, ...change } }));
  }

  async function saveFirst(): Promise<void> {
    await autosave.save();
    if (autosave.$state.get().status !== 'saved')
      throw new ApiError('conflict', 'Your latest changes are not saved yet, so the file would lack them.');
  }

  return (
    <>
      <ScreenHeader
        title="Course Builder"
        above={
          <>
            {sizeOf(outline)} · <span role="status">{saveNote(status)}</span>
          </>
        }
        actions={<ExportButtons id={id} before={saveFirst} />}
      />
      <SaveProblem autosave={autosave} />
      <div className="grid gap-5">
        <Card className="grid gap-4">
          <TextField
            name="title"
            label="Course title"
            maxLength={OUTLINE_LIMITS.title}
            value={outline.title}
            onChange={({ target }) => edit({ title: target.value })}
          />
          <TextArea
            name="promise"
            label="Promise"
            hint="What will a student be able to do at the end that they cannot do now?"
            rows={3}
            value={outline.promise}
            onChange={({ target }) => edit({ promise: target.value })}
          />
          <TextArea
            name="audience"
            label="Audience"
            hint="Who is it for, what have they tried, and who should not buy it?"
            rows={3}
            value={outline.audience}
            onChange={({ target }) => edit({ audience: target.value })}
          />
        </Card>
        <Modules modules={outline.modules} onChange={(modules) => edit({ modules })} />
      </div>
    </>
  );
}
