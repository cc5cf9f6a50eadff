import { lazy, Suspense, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { addressFor, stemOf } from '#domain/publishing/addresses.ts';
import { editYaml, fieldOf, readYaml, type Edit } from '#domain/publishing/edit-yaml.ts';
import type { Field } from '#domain/publishing/field.ts';
import { isMarkdown, joinParts, partsOf, type FileParts } from '#domain/publishing/file-parts.ts';
import { FILL_IN } from '#domain/publishing/plain-words.ts';
import { textOf } from '#domain/publishing/values.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Fold } from '#ui/fold.tsx';
import { Notice } from '#ui/notice.tsx';
import type { PictureStore } from '#ui/rich/picture-store.ts';
import { Loading } from '#ui/states.tsx';
import { FormContext } from './form/context.ts';
import { FieldView } from './form/field-view.tsx';
import { addPicture } from './pictures.ts';
import { StoredPicture } from './stored-picture.tsx';
import type { Draft, OpenItem } from './use-draft.ts';

const RichText = lazy(() => import('#ui/rich/rich-text.tsx'));

function picturesOf(file: string): PictureStore {
  return {
    add: (picture, place) => addPicture(file, picture, (name) => place(`./${name}`)),
    show: (src, className) => <StoredPicture file={file} name={src} alt="" className={className} />,
  };
}

interface Props {
  item: OpenItem;
  draft: Draft;
  isShown: boolean;
  /** How often publishing has been stopped by a mistake. */
  tries: number;
}

export function EditPanel({ item, draft, isShown, tries }: Props): ReactNode {
  const { file, form } = item;
  const panel = useRef<HTMLDivElement>(null);
  const parts = partsOf(file, draft.text);
  const yaml = parts?.yaml;
  const read = useMemo(() => (yaml === undefined ? undefined : readYaml(yaml)), [yaml]);
  useEffect(() => {
    const invalid = tries > 0 ? panel.current?.querySelector<HTMLElement>('[aria-invalid=true]') : undefined;
    invalid?.closest('details')?.setAttribute('open', '');
    invalid?.focus();
  }, [tries]);
  const [readable, setReadable] = useState<string>();
  if (read && readable !== draft.text) setReadable(draft.text);
  const goBack = readable !== undefined && (
    <Button variant="secondary" onClick={() => draft.write(() => readable)}>
      Go back to when they could
    </Button>
  );
  if (!parts || !read)
    return (
      <Notice kind="error" action={goBack}>
        Its fields cannot be read. Put that right under Source. {draft.mistakes['']}
      </Notice>
    );

  function change(changed: (parts: FileParts) => Partial<FileParts>): void {
    draft.write((text) => {
      const now = partsOf(file, text);
      return now ? joinParts({ ...now, ...changed(now) }) : text;
    });
  }
  const edit = (...edits: Edit[]): void => change((now) => ({ yaml: editYaml(now.yaml, ...edits) }));
  const mistakes = Object.fromEntries(
    Object.entries(draft.mistakes).filter(([, says]) => tries > 0 || says !== FILL_IN),
  );
  const address = item.committed.blob ? stemOf(file) : addressFor(textOf(fieldOf(read.value, 'title')));
  const withAddress = (field: Field): Field => (field.name === 'slug' ? { ...field, usual: address } : field);
  const fields = <FieldView field={form} path={[]} value={read.value} />;

  return (
    <FormContext value={{ file, edit, mistakes, tries }}>
      <div
        ref={panel}
        className={
          isMarkdown(file)
            ? 'grid items-start gap-5 xl:grid-cols-[minmax(0,1fr)_19rem]'
            : 'grid max-w-3xl gap-5'
        }
      >
        {isMarkdown(file) && form.type === 'group' ? (
          <>
            <div className="grid min-w-0 gap-4">
              <div className="[&_textarea]:font-serif [&_textarea]:text-2xl">
                <FieldView
                  field={{ ...form, fields: form.fields.slice(0, 1) }}
                  path={[]}
                  value={read.value}
                  isPart
                />
              </div>
              {mistakes.body && (
                <Notice kind="error">
                  {mistakes.body === FILL_IN ? 'Write the text below.' : mistakes.body}
                </Notice>
              )}
              <Suspense fallback={<Loading />}>
                <RichText
                  kind={item.kind}
                  pictures={item.kind === 'text' ? undefined : picturesOf(file)}
                  markdown={parts.body}
                  isShown={isShown}
                  onChange={(body) => change(() => ({ body }))}
                />
              </Suspense>
            </div>
            <div className="grid gap-5">
              <Fold title="Details" open={item.kind === 'article' ? undefined : true}>
                <FieldView
                  field={{ ...form, fields: form.fields.slice(1).map(withAddress) }}
                  path={[]}
                  value={read.value}
                  drawnElsewhere={['title', 'body']}
                />
              </Fold>
              <Facts facts={item.facts} />
            </div>
          </>
        ) : (
          <>
            <Card>{fields}</Card>
            <Facts facts={item.facts} />
          </>
        )}
      </div>
    </FormContext>
  );
}

function Facts({ facts }: { facts: OpenItem['facts'] }): ReactNode {
  return (
    <Fold title="Words that fill themselves in" open={false}>
      <p className="mb-3 text-sm text-muted">
        Write one with its braces, and the site always shows the present value.
      </p>
      <dl className="grid gap-2 text-sm wrap-anywhere">
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt className="font-semibold">{`{${name}}`}</dt>
            <dd className="text-muted">{value}</dd>
          </div>
        ))}
      </dl>
    </Fold>
  );
}
