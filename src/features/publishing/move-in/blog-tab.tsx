import { lazy, Suspense, useEffect, useRef, useState, type ReactNode } from 'react';
import { offers } from '#domain/site/offered.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Card } from '#ui/card.tsx';
import { Checkbox, TextField } from '#ui/form/fields.tsx';
import { Form, refuseFields, Submit, type FormValues } from '#ui/form/form.tsx';
import { Notice } from '#ui/notice.tsx';
import { Loading } from '#ui/states.tsx';
import { Progress, type Done } from './progress.tsx';
import type { Move } from './start-move.ts';

const MoveReport = lazy(() => import('./move-report.tsx'));
const PublishCard = lazy(() => import('./publish-card.tsx'));

const ASK_EVERY = 2000;

export default function BlogTab(): ReactNode {
  if (offers('blog')) return <BlogSteps />;
  return (
    <Notice kind="info">
      This site’s blog is turned off. Turn it on, and your old one can be moved in here.
    </Notice>
  );
}

function BlogSteps(): ReactNode {
  const [move, setMove] = useState<Move>();
  const [progress, setProgress] = useState<Done>();
  const [isImporting, setImporting] = useState(false);
  const reading = useRef<AbortController>(undefined);
  useEffect(() => () => reading.current?.abort(), []);
  const { data } = useRead('GET /api/admin/move-in', {
    refetchInterval: ({ state }) => state.data?.latest?.state === 'running' && ASK_EVERY,
  });

  function forget(): void {
    reading.current?.abort();
    setMove(undefined);
  }

  async function preview(
    { address = '', mayFetch, bringsBack }: FormValues,
    form: HTMLFormElement,
  ): Promise<void> {
    const [file, uploads] = ['file', 'uploads'].map(
      (name) => (form.elements.namedItem(name) as HTMLInputElement).files?.[0],
    );
    const site = address.trim()
      ? URL.parse(address.trim().replace(/^(?!https?:\/\/)/i, 'https://'))
      : undefined;
    refuseFields({
      file: !file && 'Choose the file that you exported',
      address: site === null && 'Write it like example.com',
    });
    if (!file) return;
    forget();
    const { signal } = (reading.current = new AbortController());
    const { startMove } = await import('./start-move.ts');
    const choices = {
      file,
      uploads,
      address: site?.href,
      mayFetch: Boolean(mayFetch),
      bringsBack: Boolean(bringsBack),
    };
    await startMove(choices, { signal, onProgress: (done, total) => setProgress({ done, total }) })
      .then(setMove, (error: Error) => signal.aborted || Promise.reject(error))
      .finally(() => setProgress(undefined));
  }

  return (
    <div className="grid gap-5">
      <Card title="1. Choose your blog’s export">
        <Form onSubmit={preview} onChange={forget}>
          <fieldset
            disabled={isImporting}
            className="grid min-w-0 gap-4 md:grid-cols-2 [&_input]:file:mr-3 [&_input]:file:border-r [&_input]:file:pr-3 [&_input]:file:font-semibold"
          >
            <TextField
              name="file"
              type="file"
              label="Export file"
              accept=".xml,.zip,.json"
              hint="WordPress’s .xml, Substack’s .zip or Ghost’s .json, up to 200 MB"
            />
            <TextField
              name="uploads"
              type="file"
              label="Zip of its pictures (optional)"
              accept=".zip"
              hint="WordPress’s uploads folder, or Ghost’s images"
            />
            <TextField
              name="address"
              label="Old site’s address"
              inputMode="url"
              placeholder="example.com"
              hint="For Substack and Ghost, whose exports leave it out"
            />
            <div className="md:pt-3">
              <Checkbox name="mayFetch" label="Copy other pictures from the old site" defaultChecked />
              <Checkbox name="bringsBack" label="Bring back drafts that I have discarded" />
            </div>
          </fieldset>
          {progress && <Progress {...progress} label="Posts read" />}
          <Submit
            variant="secondary"
            size="regular"
            className="justify-self-start"
            disabled={isImporting}
            pendingLabel="Reading..."
          >
            Preview
          </Submit>
        </Form>
      </Card>
      <Suspense fallback={<Loading />}>{move && <MoveReport move={move} onBusy={setImporting} />}</Suspense>
      <Suspense>
        {data && !isImporting && (data.waiting.length > 0 || data.latest) && <PublishCard {...data} />}
      </Suspense>
    </div>
  );
}
