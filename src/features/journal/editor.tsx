import { useStore } from '@nanostores/react';
import { Mic, Square } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { ApiError } from '#domain/errors.ts';
import { JOURNAL_PARTS, keepBoth, writtenParts, type JournalPart } from '#domain/journal/parts.ts';
import { capitalise } from '#domain/text/words.ts';
import { formatDate } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { changed } from '#lib/api/changed.ts';
import type { Reply } from '#lib/api/types.ts';
import { createAutosave, saveNote } from '#lib/autosave.ts';
import { useDictation } from '#lib/use-dictation.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { TextArea } from '#ui/form/fields.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { Notice } from '#ui/notice.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { ShareSwitch } from '../sharing/public.ts';
import { draftOn } from './drafts.ts';
import { SaveProblem } from './save-problem.tsx';

interface Props {
  memberId: string;
  entry: Reply<'GET /api/journal/entry'>;
  /** Opens the entry afresh from the server. */
  onReopen: () => void;
}

export function Editor({ memberId, entry, onReopen }: Props): ReactNode {
  const { date, prompts, locked } = entry;
  const [autosave] = useState(() =>
    createAutosave({
      opened: { parts: entry.parts },
      revision: entry.revision,
      unsent: draftOn(memberId, date),
      async put(body) {
        const { revision } = await api('PUT /api/journal/entries/{date}', { params: { date }, body });
        void changed('journal-search', 'share');
        return revision;
      },
    }),
  );
  const {
    content: { parts },
    status,
    problem,
  } = useStore(autosave.$state);
  const [part, setPart] = useState<JournalPart>(writtenParts(parts)[0] ?? 'heart');
  const dictation = useDictation((phrase) =>
    write(part, [autosave.$state.get().content.parts[part], phrase].filter(Boolean).join(' ')),
  );
  const hasText = writtenParts(parts).length > 0;
  useEffect(() => autosave.start(), [autosave]);

  function write(id: JournalPart, text: string): void {
    autosave.edit((content) => ({ parts: { ...content.parts, [id]: text } }));
  }

  async function joinTheirs(): Promise<void> {
    const theirs = await api('GET /api/journal/entry', { query: { date } });
    await autosave.resolve(theirs.revision, (mine) => ({ parts: keepBoth(theirs.parts, mine.parts) }));
  }

  async function saveFirst(): Promise<void> {
    await autosave.save();
    if (autosave.$state.get().status !== 'saved')
      throw new ApiError('conflict', 'Your latest words are not saved yet, so they cannot be shared.');
  }

  function discard(): void {
    autosave.abandon();
    onReopen();
  }

  async function erase(): Promise<void> {
    await autosave.save();
    await api('DELETE /api/journal/entries/{date}', { params: { date } });
    void changed('journal-search');
    discard();
  }

  const tabs = JOURNAL_PARTS.map((id) => ({
    id,
    label: capitalise(id),
    panel: (
      <>
        <ul className="mb-4 grid gap-1 font-serif text-lg leading-snug">
          {prompts[id].map((prompt) => (
            <li key={prompt}>{prompt}</li>
          ))}
        </ul>
        <TextArea
          name={id}
          label={`${capitalise(id)} entry`}
          rows={9}
          value={parts[id]}
          readOnly={locked}
          onChange={({ target }) => write(id, target.value)}
        />
      </>
    ),
  }));
  const note = status === 'saved' && !hasText ? 'Private' : saveNote(status);

  return (
    <Card title={formatDate(date, 'short')} aside={<span role="status">{note}</span>}>
      <Tabs label="Part of the entry" tabs={tabs} selected={part} onSelect={setPart} />
      <div className="mt-4 grid gap-4">
        <SaveProblem status={status} problem={problem} onKeepBoth={joinTheirs} onDiscard={discard} />
        {dictation.problem && <Notice kind="warning">{dictation.problem}</Notice>}
        {dictation.listening && (
          <Notice kind="info">
            Listening. Your browser may send the sound to its maker to turn it into text.
          </Notice>
        )}
        {parts[part].trim() && (
          <ShareSwitch key={part} date={date} item="journal" part={part} beforeSharing={saveFirst} />
        )}
        <div className="flex flex-wrap gap-2">
          <Button disabled={locked} onClick={() => void autosave.save()}>
            Save
          </Button>
          <Button variant="secondary" disabled={locked} onClick={dictation.toggle} className="mr-auto">
            {dictation.listening ? <Square size={16} /> : <Mic size={16} />}
            {dictation.listening ? 'Stop' : 'Dictate'}
          </Button>
          {hasText && (
            <DialogButton label="Delete" title="Delete this entry?">
              {() => (
                <Form onSubmit={erase}>
                  <p className="text-muted">
                    All four parts for {formatDate(date)} will be erased. This cannot be undone.
                  </p>
                  <Submit pendingLabel="Deleting...">Delete the entry</Submit>
                </Form>
              )}
            </DialogButton>
          )}
        </div>
      </div>
    </Card>
  );
}
