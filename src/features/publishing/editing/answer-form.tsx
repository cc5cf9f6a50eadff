import { useState, type ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Select, TextArea } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { Loaded } from '#ui/states.tsx';

interface Props {
  question: Reply<'GET /api/admin/unanswered-questions'>['questions'][number];
  onDrafted: (file: string) => void;
}

/** Turns a question that the sales chat could not answer into a draft of the help answers. */
export default function AnswerForm(props: Props): ReactNode {
  const written = useRead('GET /api/admin/content/help-answers', { gcTime: 0 });
  return <Loaded query={written}>{(content) => <Fields {...props} {...content} />}</Loaded>;
}

function Fields({
  question,
  onDrafted,
  topics,
  answers,
}: Props & Reply<'GET /api/admin/content/help-answers'>): ReactNode {
  const [chosen, setChosen] = useState(
    answers.find(({ shown }) => shown === question.tapped)?.question ?? '',
  );
  const existing = answers.find((answer) => answer.question === chosen);

  async function save({ wording = '', topic, answer }: FormValues): Promise<void> {
    const { file } = await api('POST /api/admin/content/help-answers', {
      body: { asked: question.asked, wording, sameAs: existing, topic, answer },
    });
    onDrafted(file);
  }

  return (
    <Form onSubmit={save}>
      <TextArea
        name="wording"
        label="The question"
        rows={2}
        // In content, braces quote a fact.
        defaultValue={question.text.replace(/[{}]/g, '')}
        hint="These are a visitor’s words, and they will be kept. Take out anything that says who asked."
      />
      <Select
        name="existing"
        label="Answer it with"
        value={chosen}
        onChange={({ target }) => setChosen(target.value)}
        options={[
          { value: '', label: 'A new help answer' },
          ...answers.map(({ question: value, shown }) => ({ value, label: shown })),
        ]}
        hint={existing && 'It becomes another wording of this answer, which visitors do not see.'}
      />
      <div hidden={Boolean(existing)} className="grid gap-4">
        <TextArea
          name="answer"
          label="The answer"
          rows={4}
          hint="Write it so that it makes sense by itself."
        />
        {topics.length > 0 && (
          <Select name="topic" label="Topic" options={topics.map((value) => ({ value, label: value }))} />
        )}
      </div>
      <Submit pendingLabel="Saving...">Save to a draft</Submit>
    </Form>
  );
}
