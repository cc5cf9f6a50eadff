import { useRef, useState, type ReactNode } from 'react';
import { flagsIn, type Flag } from '#domain/progress/posts/flags.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { api } from '#lib/api/api.ts';
import { useRead } from '#lib/api/use-read.ts';
import { BackLink } from '#ui/back-link.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { TextArea } from '#ui/form/fields.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { useSavedText } from '#ui/form/use-saved-text.ts';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { toast } from '#ui/toasts.tsx';
import { FlagsCard } from './flags-card.tsx';
import { LinkButton } from './link-button.tsx';
import type { Published } from './queries.ts';

export default function DraftEditor({ id, today, locked }: Published & { id: string }): ReactNode {
  const query = useRead('GET /api/voice/drafts/{id}', { params: { id }, gcTime: 0 });
  return (
    <>
      <BackLink href={paths.voiceTab('drafts')}>Drafts</BackLink>
      <ScreenHeader
        title="Your Draft"
        actions={!locked && <LinkButton label="I have published it" today={today} />}
      />
      <Loaded query={query}>{({ text }) => <Editor key={id} id={id} stored={text} locked={locked} />}</Loaded>
    </>
  );
}

function Editor({ id, stored, locked }: { id: string; stored: string; locked: boolean }): ReactNode {
  const params = { id };
  const draft = useSavedText(`post.${id}`, stored);
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState(stored);

  async function save(): Promise<void> {
    await draft.save((post, was) =>
      api('PUT /api/voice/drafts/{id}', { params, body: { text: post, was: { text: was } } }),
    );
  }

  function select(start: number, end: number): void {
    box.current?.focus();
    box.current?.setSelectionRange(start, end);
  }

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      toast('success', 'Copied', 'Paste it wherever you publish.');
    } catch {
      select(0, text.length);
      toast(
        'info',
        'Your browser did not allow copying',
        'The text is selected, so you can copy it yourself.',
      );
    }
  }

  return (
    <div className="grid items-start gap-5 lg:grid-cols-[1fr_20rem]">
      <Card>
        <Form onSubmit={save}>
          <TextArea
            name="text"
            label="Your post"
            rows={16}
            readOnly={locked}
            {...draft.field}
            ref={(element) => draft.field.ref((box.current = element))}
            onChange={(event) => {
              draft.field.onChange();
              setText(event.target.value);
            }}
          />
          <div className="flex flex-wrap items-center gap-2">
            <Submit size="regular" disabled={locked} pendingLabel="Saving...">
              Save draft
            </Submit>
            <Button variant="secondary" onClick={() => void copy()}>
              Copy
            </Button>
            <p className="ml-auto text-sm text-muted">
              {plural(text.length, 'character')} ·{' '}
              <span role="status">{text.trim() === stored ? 'Saved' : 'Not saved'}</span>
            </p>
          </div>
        </Form>
      </Card>
      <FlagsCard
        flags={flagsIn(text)}
        onShow={(flag: Flag) => select(flag.start, flag.start + flag.text.length)}
      />
    </div>
  );
}
