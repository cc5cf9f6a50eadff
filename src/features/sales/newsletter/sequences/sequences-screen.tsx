import { lazy, Suspense, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded, Loading } from '#ui/states.tsx';
import { WithChoices } from '../writing/choices.tsx';
import { describeSequence } from './words.ts';

const SequenceForm = lazy(() => import('./sequence-form.tsx'));
const SequencePage = lazy(() => import('./sequence-page.tsx'));

export default function SequencesScreen(): ReactNode {
  const [query] = useSearchParams();
  const id = query.get('id');
  if (!id) return <AllSequences />;
  return (
    <Suspense fallback={<Loading />}>
      <SequencePage id={id} emailId={query.get('email')} />
    </Suspense>
  );
}

function AllSequences(): ReactNode {
  const query = useRead('GET /api/admin/sequences');
  const create = (
    <DialogButton label="New sequence" variant="primary">
      {(close) => <WithChoices>{(choices) => <SequenceForm choices={choices} close={close} />}</WithChoices>}
    </DialogButton>
  );
  return (
    <>
      <ScreenHeader title="Sequences" actions={create} />
      <WithChoices>
        {(choices) => (
          <Loaded query={query}>
            {({ sequences }) => (
              <Card>
                <ul className="-my-3 divide-y">
                  {sequences.map((sequence) => (
                    <li key={sequence.id} className="flex items-center justify-between gap-3 py-3">
                      <div className="min-w-0 wrap-anywhere">
                        <a href={paths.adminSequence(sequence.id)} className="link font-semibold">
                          {sequence.name}
                        </a>
                        <p className="text-sm text-muted">{describeSequence(sequence, choices)}</p>
                      </div>
                      <Badge tone={sequence.isOn ? 'good' : 'muted'}>{sequence.isOn ? 'On' : 'Off'}</Badge>
                    </li>
                  ))}
                </ul>
              </Card>
            )}
          </Loaded>
        )}
      </WithChoices>
    </>
  );
}
