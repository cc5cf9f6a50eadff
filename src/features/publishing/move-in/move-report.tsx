import { useEffect, useRef, useState, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { allOf, formatCount, plural } from '#domain/text/counts.ts';
import { reload } from '#lib/api/query-client.ts';
import { saveSheet } from '#lib/files/save-sheet.ts';
import { useLeaveWarning } from '#lib/files/use-leave-warning.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Card } from '#ui/card.tsx';
import { Facts } from '#ui/facts.tsx';
import { Few } from '#ui/few.tsx';
import { Figures } from '#ui/figures.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import type { Row } from './move-blog.ts';
import { Progress, type Done } from './progress.tsx';
import { isComing, isHeld, lineOf } from './report-lines.ts';
import type { Move } from './start-move.ts';

const NOTES_SHOWN = 4;

export default function MoveReport({
  move,
  onBusy,
}: {
  move: Move;
  onBusy: (isBusy: boolean) => void;
}): ReactNode {
  const [results, setResults] = useState<Row[]>();
  const [progress, setProgress] = useState<Done>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  useLeaveWarning(progress && 'Leave, and stop the import? Import the file again to add the rest.');

  const rows = results ?? move.rows;
  const coming = rows.filter(isComing);
  const count = (isOne: (row: Row) => boolean): string => formatCount(rows.filter(isOne).length);
  const lines = rows.map((row) => ({ ...row, ...lineOf(row) })).toSorted((a, b) => b.urgency - a.urgency);

  async function run(): Promise<void> {
    const { signal } = (running.current = new AbortController());
    onBusy(true);
    setProgress({ done: 0, total: coming.length });
    await move
      .run({ signal, onProgress: (done, total) => setProgress({ done, total }) })
      .then(setResults, (error: Error) => signal.aborted || Promise.reject(error))
      .finally(async () => {
        await reload(['GET /api/admin/move-in']);
        setProgress(undefined);
        onBusy(false);
      });
  }

  const save = (): Promise<void> =>
    saveSheet('blog-report', [
      ['Title', 'Result', 'Address', 'Old addresses that lead to it', 'Notes'],
      ...lines.map(({ title, result, address, redirected, notes }) => [
        title,
        result,
        address,
        redirected.join('\n'),
        notes.join('\n'),
      ]),
    ]);

  return (
    <Card title={results ? 'Imported as drafts' : '2. Check and import'} aside={`From ${move.source}`}>
      <Form onSubmit={run} className="grid-cols-1 gap-6">
        <Figures
          figures={{
            Articles: count((row) => isComing(row) && !isHeld(row) && row.post.kind === 'article'),
            Pages: count((row) => isComing(row) && !isHeld(row) && row.post.kind === 'page'),
            'Held back': count(isHeld),
            'Left as they are': count(({ outcome }) => outcome === 'here' || outcome === 'discarded'),
            'Not carried': count(({ outcome }) => outcome === 'refused'),
          }}
        />
        <Summary move={move} coming={coming} isDone={Boolean(results)} />
        {progress && (
          <Progress {...progress} label="Posts imported">
            Keep this page open. If it stops, run it again: nothing is added twice.
          </Progress>
        )}
        <div className="flex flex-wrap gap-2">
          {!results && coming.length > 0 && (
            <Submit size="regular" pendingLabel="Importing...">
              Import {plural(coming.length, 'draft')}
            </Submit>
          )}
          <ActionButton variant="secondary" onPress={save} pendingLabel="Saving...">
            Save the report
          </ActionButton>
        </div>
        <div className="grid grid-cols-1 gap-3 border-t">
          <Few first={4} isList>
            {lines.map(({ key, file, title, address, outcome, result, notes }) => (
              <li key={key} className="grid gap-1 py-3 wrap-anywhere">
                <p className="flex items-baseline justify-between gap-4">
                  {['added', 'updated', 'here'].includes(outcome) ? (
                    <a href={paths.adminItem(file)} target="_blank" className="link font-semibold">
                      {title}
                    </a>
                  ) : (
                    <span className="font-semibold">{title}</span>
                  )}
                  <span className={`shrink-0 text-sm ${outcome === 'refused' ? 'text-bad' : 'text-muted'}`}>
                    {result}
                  </span>
                </p>
                <p className="text-sm text-muted">{address}</p>
                {notes.slice(0, NOTES_SHOWN).map((note) => (
                  <p key={note} className="text-sm">
                    {note}
                  </p>
                ))}
                {notes.length > NOTES_SHOWN && (
                  <p className="text-sm text-muted">
                    The saved report has {notes.length - NOTES_SHOWN} more.
                  </p>
                )}
              </li>
            ))}
          </Few>
        </div>
      </Form>
    </Card>
  );
}

function Summary({ move, coming, isDone }: { move: Move; coming: Row[]; isDone: boolean }): ReactNode {
  const pictures = new Set(coming.flatMap((row) => row.pictures.map(({ address }) => address)));
  const missed = new Set(coming.flatMap((row) => row.missed ?? []));
  const {
    zip = [],
    web = [],
    nowhere = [],
  } = Object.groupBy(pictures, (address) => move.whereIs(address) ?? 'nowhere');
  const counted = (parts: Record<string, number>): string =>
    allOf(
      Object.entries(parts).flatMap(([words, count]) => (count > 0 ? `${formatCount(count)} ${words}` : [])),
    );
  const articles = coming.filter((row) => !isHeld(row) && row.post.kind === 'article');
  const facts = {
    Pictures: isDone
      ? counted({
          copied: pictures.size - missed.size,
          'not copied. To add them, import again with a zip that has them, before you publish': missed.size,
        })
      : counted({
          'in the zip': zip.length,
          'to copy from the web': web.length,
          'that cannot be had': nowhere.length,
        }),
    'Old addresses': counted({
      'to redirect': coming.flatMap((row) => (isHeld(row) ? [] : row.redirected)).length,
      'that this site already uses': coming.flatMap(({ clashes }) => clashes).length,
    }),
    Categories: [...new Set(articles.map(({ category }) => category))].join(', '),
    'Left behind': move.leftBehind.join('; '),
  };
  return <Facts facts={facts} />;
}
