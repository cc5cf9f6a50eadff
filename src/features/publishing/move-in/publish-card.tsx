import { useState, type ReactNode } from 'react';
import { HELD_BECAUSE, mayGoTogether } from '#domain/publishing/move-in/standing.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { Few } from '#ui/few.tsx';
import { Checkbox } from '#ui/form/fields.tsx';
import { Notice } from '#ui/notice.tsx';
import { Publications } from '../editing/publications.tsx';
import { Progress } from './progress.tsx';

type Status = Reply<'GET /api/admin/move-in'>;

export default function PublishCard({ lacks, waiting, latest }: Status): ReactNode {
  const ready = waiting.filter(({ standing }) => mayGoTogether(standing));
  const held = waiting.filter(({ standing }) => !mayGoTogether(standing));
  return (
    <Card title="3. Publish">
      <div className="grid grid-cols-1 gap-4">
        {lacks && <Notice kind="warning">{lacks}</Notice>}
        {latest && <Latest {...latest} />}
        {ready.length > 0 && <Choose ready={ready} mayPublish={!lacks} />}
        {held.length > 0 && (
          <div className="grid grid-cols-1 gap-2">
            <h3 className="type-label">Held back, unless you open one and publish it yourself</h3>
            <Few first={3} isList>
              {held.map(({ file, title, standing }) => (
                <li key={file} className="grid py-2 wrap-anywhere">
                  <a href={paths.adminItem(file)} className="justify-self-start link">
                    {title}
                  </a>
                  <span className="text-sm text-muted">{HELD_BECAUSE[standing]}</span>
                </li>
              ))}
            </Few>
          </div>
        )}
      </div>
    </Card>
  );
}

function Latest({
  state,
  ready,
  total,
  published,
  scheduled,
  problems,
}: NonNullable<Status['latest']>): ReactNode {
  if (state === 'running')
    return (
      <Progress label="Posts made ready" done={ready} total={total}>
        You need not wait. Many pictures can take some hours.
      </Progress>
    );
  if (state === 'failed')
    return (
      <Notice kind="error">They were not published, and the drafts are safe. {problems.join(' ')}</Notice>
    );
  return (
    <>
      <p>
        {plural(published, 'draft was', 'drafts were')} published together
        {scheduled > 0 && `, and ${plural(scheduled, 'is', 'are')} scheduled`}.
      </p>
      <Publications file="content/pages/blog.yaml" address={paths.blog} />
      {problems.length > 0 && <Notice kind="warning">{problems.join(' ')}</Notice>}
    </>
  );
}

function Choose({ ready, mayPublish }: { ready: Status['waiting']; mayPublish: boolean }): ReactNode {
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const hasDoubts = ready.some(({ standing }) => standing === 'unsure');
  const isTicked = ({ file, standing }: (typeof ready)[number]): boolean =>
    ticks[file] ?? standing !== 'unsure';
  const files = ready.filter(isTicked).map(({ file }) => file);
  const isAll = files.length === ready.length;
  return (
    <>
      {hasDoubts && (
        <Notice kind="warning">
          Your old site had members or a password, and its export does not say who could read what. Choose
          only what is for everybody.
        </Notice>
      )}
      <details open={hasDoubts}>
        <summary className="py-2 font-semibold">
          Choose among the {plural(ready.length, 'draft')} that can go together
        </summary>
        <div className="grid grid-cols-1 justify-items-start gap-2 py-2 wrap-anywhere">
          <Button
            variant="secondary"
            onClick={() => setTicks(Object.fromEntries(ready.map(({ file }) => [file, !isAll])))}
          >
            {isAll ? 'Choose none' : 'Choose all'}
          </Button>
          <div>
            <Few first={10}>
              {ready
                .toSorted((a, b) => a.title.localeCompare(b.title))
                .map((draft) => (
                  <Checkbox
                    key={draft.file}
                    label={draft.standing === 'scheduled' ? `${draft.title} (at its time)` : draft.title}
                    checked={isTicked(draft)}
                    onChange={({ target }) => setTicks({ ...ticks, [draft.file]: target.checked })}
                  />
                ))}
            </Few>
          </div>
        </div>
      </details>
      {mayPublish && files.length > 0 && (
        <div>
          <ConfirmButton
            variant="primary"
            label={`Publish ${plural(files.length, 'draft')}`}
            title="Publish your old blog?"
            onConfirm={() => api('POST /api/admin/move-in/publications', { body: { files } })}
          >
            <p>
              They go on the site together, with their dates, pictures and categories, and their old addresses
              lead to them. One that was scheduled waits for its time.
            </p>
          </ConfirmButton>
        </div>
      )}
    </>
  );
}
