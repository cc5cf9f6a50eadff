import { useState, type ComponentType, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Card } from '#ui/card.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Few } from '#ui/few.tsx';
import { Notice } from '#ui/notice.tsx';
import { Empty } from '#ui/states.tsx';

type Unanswered = Reply<'GET /api/admin/unanswered-questions'>['questions'][number];

/** It puts a question in a draft, and says of which file. */
export type AnswerForm = ComponentType<{ question: Unanswered; onDrafted: (file: string) => void }>;

export function UnansweredList({
  questions,
  Form,
}: {
  questions: Unanswered[];
  Form: AnswerForm;
}): ReactNode {
  const [drafted, setDrafted] = useState<string[]>([]);
  const onDrafted = (file: string): void => setDrafted((files) => [...new Set([...files, file])]);

  return (
    <Card className="grid gap-4">
      {drafted.map((file) => (
        <Notice
          key={file}
          kind="success"
          action={
            <a href={paths.adminItem(file)} className="link">
              Review and publish
            </a>
          }
        >
          Saved in a draft. The chat will know it once you publish.
        </Notice>
      ))}
      {questions.length === 0 ? (
        <Empty title="No unanswered questions">
          When the chat is not sure of an answer, the question is listed here.
        </Empty>
      ) : (
        <Few first={8} isList>
          {questions.map((question) => (
            <li
              key={question.asked[0]?.messageId}
              className="flex flex-wrap items-center gap-x-6 gap-y-3 py-4 first:pt-0 last:pb-0"
            >
              <Asked {...question} />
              <div className="flex gap-2">
                <DialogButton label="Answer" title="Answer this question">
                  {(close) => (
                    <Form
                      question={question}
                      onDrafted={(file) => {
                        close();
                        onDrafted(file);
                      }}
                    />
                  )}
                </DialogButton>
                <ActionButton
                  variant="quiet"
                  pendingLabel="Dismissing..."
                  onPress={() =>
                    api('POST /api/admin/unanswered-questions/dismiss', { body: { asked: question.asked } })
                  }
                >
                  Dismiss
                </ActionButton>
              </div>
            </li>
          ))}
        </Few>
      )}
    </Card>
  );
}

function Asked({ text, otherWordings, times, lastAt, tapped, asked }: Unanswered): ReactNode {
  return (
    <div className="grid min-w-0 flex-1 basis-80 gap-1 wrap-anywhere">
      <h2 className="font-sans font-semibold">{text}</h2>
      {otherWordings.length > 0 && (
        <p className="text-sm text-muted">
          Also: {otherWordings.map((wording) => `“${wording}”`).join(', ')}
        </p>
      )}
      {tapped && <p className="text-sm">A visitor then chose “{tapped}”</p>}
      <p className="text-sm text-muted">
        Asked in {plural(times, 'chat')}, last on{' '}
        <a href={paths.adminChat(asked[0]?.chatId ?? '')} className="link">
          {formatDay(lastAt)}
        </a>
      </p>
    </div>
  );
}
