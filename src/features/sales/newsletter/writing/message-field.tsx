import { lazy, Suspense, useRef, useState, type ReactNode } from 'react';
import { useFieldError } from '#ui/form/form.tsx';
import type { Draft } from '#ui/form/use-draft.tsx';
import { Notice } from '#ui/notice.tsx';
import type { PictureStore } from '#ui/rich/picture-store.ts';
import { keepEmailPicture } from './keep-picture.ts';

const RichText = lazy(() => import('#ui/rich/rich-text.tsx'));

const PICTURES: PictureStore = {
  add: (picture, place) => keepEmailPicture(picture).then(place),
  show: (src, className) => <img src={src} alt="" className={className} />,
};

/** The articles' editor as a field of a form. A hidden box holds its Markdown, for the form and for the draft. */
export function MessageField({ draft, onChange }: { draft: Draft; onChange: () => void }): ReactNode {
  const { ref: attach, defaultValue, onChange: keep, notice } = draft.field;
  const [markdown, setMarkdown] = useState(defaultValue);
  const box = useRef<HTMLTextAreaElement>(null);
  const problem = useFieldError('message');

  function write(written: string): void {
    if (box.current) box.current.value = written;
    setMarkdown(written);
    keep();
    onChange();
  }

  return (
    <div className="grid min-w-0 gap-1.5 [&_.rich-text]:min-h-64!">
      <p className="type-label">Message</p>
      <textarea
        hidden
        name="message"
        aria-label="Its Markdown"
        ref={(element) => attach((box.current = element))}
        defaultValue={defaultValue}
        onChange={({ target }) => setMarkdown(target.value)}
      />
      <Suspense fallback={<div aria-busy className="h-80 rounded-card bg-wash" />}>
        <RichText kind="email" pictures={PICTURES} markdown={markdown} isShown onChange={write} />
      </Suspense>
      {problem && <Notice kind="error">{problem}</Notice>}
      {notice}
    </div>
  );
}
