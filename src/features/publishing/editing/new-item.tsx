import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { NewKind } from '#domain/publishing/shelves.ts';
import { paths } from '#domain/site/paths.ts';
import { api } from '#lib/api/api.ts';
import { DialogButton } from '#ui/dialog-button.tsx';
import { TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { focusOnOpening } from '#ui/take-focus.ts';

const HINTS: Partial<Record<NewKind, string>> = {
  page: 'Its address is made from this, and stays as it is.',
  offer: 'A package, a course or a ticket, with a sales page. Its address is made from this.',
  agreement: 'Clients sign it, once an engagement or an offer names it.',
  guide: 'It becomes a PDF, and is offered on the Guides page.',
  download: 'It becomes a PDF, for a free resource to lead to.',
};

export function NewItem({ kind, course }: { kind: NewKind; course?: string }): ReactNode {
  const [, navigate] = useLocation();
  async function start({ title = '' }: FormValues): Promise<void> {
    const { file } = await api('POST /api/admin/content/drafts', { body: { kind, title, course } });
    navigate(paths.adminItem(file));
  }
  return (
    <div className="text-ink">
      <DialogButton label={`New ${kind}`} variant={kind === 'article' ? 'primary' : 'secondary'}>
        {() => (
          <Form onSubmit={start}>
            <TextField
              ref={focusOnOpening}
              name="title"
              label="Title"
              autoComplete="off"
              hint={HINTS[kind] ?? 'You can change it later.'}
            />
            <Submit pendingLabel="One moment...">Start writing</Submit>
          </Form>
        )}
      </DialogButton>
    </div>
  );
}
