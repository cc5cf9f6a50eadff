import { useStore } from '@nanostores/react';
import { Mic, Square } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import {
  JOURNAL_PARTS,
  PART_NAMES,
  writtenParts,
  type JournalPart,
  type Parts,
} from '#domain/members/sharing/journal-parts.ts';
import { paths } from '#domain/site/paths.ts';
import { MINUTE } from '#domain/time/durations.ts';
import { formatDate } from '#domain/time/format.ts';
import { ShareSwitch } from '#features/members/public.ts';
import { api, hasCode } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { createAutosave, saveNote, type Opened } from '#lib/drafts/autosave.ts';
import { useDictation } from '#lib/use-dictation.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { TextArea } from '#ui/form/fields.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { Notice } from '#ui/notice.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { toast } from '#ui/toasts.tsx';
import { SaveProblem } from './save-problem.tsx';
import { entrySaver } from './saver.ts';
import { useToday } from './use-today.ts';

/** After this long without a word, a journal that was left open turns to the new day by itself. */
const AWAY = 5 * MINUTE;

interface Props {
  entry: Reply<'GET /api/journal/entry'>;
  left: Opened<{ parts: Parts }>['left'];
  /** It was opened as today's entry, and not by its date. */
  followsToday: boolean;
  /** Opens the entry afresh from the server. */
  onReopen: () => void;
}

export function Editor({ entry, left, followsToday, onReopen }: Props): ReactNode {
  const { date, revision, prompts, locked } = entry;
  const [autosave] = useState(() =>
    createAutosave(entrySaver, { id: date, content: { parts: entry.parts }, revision, left }),
  );
  const {
    content: { parts },
    status,
    problem,
  } = useStore(autosave.$state);
  const asked = useSearchParams()[0].get('part');
  const [part, setPart] = useState<JournalPart>(
    JOURNAL_PARTS.find((id) => id === asked) ?? writtenParts(parts)[0] ?? 'heart',
  );
  const dictation = useDictation((phrase) =>
    write(part, [autosave.$state.get().content.parts[part], phrase].filter(Boolean).join(' ')),
  );
  const hasText = writtenParts(parts).length > 0;
  const isEarlier = useToday(entry) !== date;
  const [wroteAt, setWroteAt] = useState(0);
  const turnPage = useEffectEvent(onReopen);

  useEffect(() => autosave.start(), [autosave]);
  useEffect(() => {
    if (!isEarlier || !followsToday || status !== 'saved') return;
    const timer = setTimeout(turnPage, Math.max(0, wroteAt + AWAY - Date.now()));
    return () => clearTimeout(timer);
  }, [isEarlier, followsToday, status, wroteAt]);

  function write(id: JournalPart, text: string): void {
    setWroteAt(Date.now);
    autosave.edit((content) => ({ parts: { ...content.parts, [id]: text } }));
  }

  function discard(): void {
    autosave.abandon();
    onReopen();
  }

  async function erase(): Promise<void> {
    await autosave.save();
    try {
      await api('DELETE /api/journal/entries/{date}', {
        params: { date },
        query: { revision: autosave.seen() },
      });
    } catch (error) {
      if (!hasCode(error, 'conflict') || autosave.$state.get().status !== 'saved') throw error;
      toast(
        'warning',
        'Nothing was deleted',
        'The entry had been changed elsewhere. This is how it stands now.',
      );
    }
    discard();
  }

  const tabs = JOURNAL_PARTS.map((id) => ({
    id,
    label: PART_NAMES[id],
    panel: (
      <>
        <ul className="mb-4 grid gap-1 font-serif text-lg leading-snug">
          {prompts[id].map((prompt) => (
            <li key={prompt}>{prompt}</li>
          ))}
        </ul>
        <TextArea
          name={id}
          label={`${PART_NAMES[id]} entry`}
          rows={9}
          value={parts[id]}
          readOnly={locked}
          onChange={({ target }) => write(id, target.value)}
        />
      </>
    ),
  }));
  const note = status === 'saved' && !hasText ? 'Private' : saveNote(status);

  const toToday = followsToday ? (
    <button type="button" className="link" onClick={onReopen}>
      Go to today
    </button>
  ) : (
    <a href={paths.journal} className="link">
      Back to today
    </a>
  );

  return (
    <>
      {isEarlier && (
        <Notice kind="info" action={toToday}>
          {followsToday
            ? `A new day has begun. You are still writing the entry for ${formatDate(date, 'weekday')}.`
            : 'This is an earlier entry.'}
        </Notice>
      )}
      <Card title={formatDate(date, 'short')} aside={<span role="status">{note}</span>}>
        <Tabs label="Part of the entry" tabs={tabs} selected={part} onSelect={setPart} />
        <div className="mt-4 grid gap-4">
          <SaveProblem status={status} problem={problem} onKeepBoth={autosave.keepBoth} onDiscard={discard} />
          {dictation.problem && <Notice kind="warning">{dictation.problem}</Notice>}
          {dictation.listening && (
            <Notice kind="info">
              Listening. Your browser may send the sound to its maker to turn it into text.
            </Notice>
          )}
          {parts[part].trim() && (
            <ShareSwitch
              key={part}
              date={date}
              item="journal"
              part={part}
              beforeSharing={autosave.requireSaved}
            />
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
    </>
  );
}
