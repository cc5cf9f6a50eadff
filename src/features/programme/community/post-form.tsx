import { use, useState, type ReactNode } from 'react';
import { DraftArea } from '#ui/form/draft-area.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { useEdits } from '#ui/form/use-edits.ts';
import { Mentions } from './mentions.tsx';
import { ModeratorContext, writePost, type Post } from './queries.ts';

interface Props {
  label: string;
  submit: string;
  parentId?: string;
  editing?: Post;
  /** Of those who can be mentioned. */
  names?: string[];
  onSaved?: () => void;
}

/** It starts afresh, with a new id, after each post. */
export function PostForm(props: Props): ReactNode {
  const [id, setId] = useState(() => props.editing?.id ?? crypto.randomUUID());
  return <Fields key={id} {...props} id={id} onSaved={props.onSaved ?? (() => setId(crypto.randomUUID()))} />;
}

function Fields({
  id,
  label,
  submit,
  parentId,
  editing,
  names = [],
  onSaved,
}: Props & { id: string }): ReactNode {
  const isModerator = use(ModeratorContext);
  const save = useEdits<{ text: string }>(editing, async ({ whole }) => {
    await writePost(isModerator, id, { ...whole, parentId });
    onSaved?.();
  });

  return (
    <Form onSubmit={save}>
      <Mentions names={names}>
        <DraftArea
          draft={`community.${editing?.id ?? `to.${parentId ?? 'all'}`}`}
          name="text"
          label={label}
          rows={parentId ? 2 : 3}
          defaultValue={editing?.text}
          placeholder={names.length > 0 ? 'Type @ to mention somebody' : undefined}
        />
      </Mentions>
      <Submit pendingLabel="Posting..." size="regular" className="justify-self-start">
        {submit}
      </Submit>
    </Form>
  );
}
