import { useState, type ReactNode } from 'react';
import { formatCount, plural } from '#domain/text/counts.ts';
import { streamApi } from '#lib/api/stream.ts';
import type { Reply } from '#lib/api/types.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Notice } from '#ui/notice.tsx';

type Result = Reply<'POST /api/admin/model/test'>;

const seconds = (milliseconds: number): string => `${formatCount(Math.ceil(milliseconds / 100) / 10)} s`;

function Verdict({ result, wasStreamed }: { result: Result; wasStreamed: boolean }): ReactNode {
  const { problem, milliseconds, firstWordsAfter, tokens } = result;
  if (problem)
    return (
      <Notice kind="error">
        The test failed after {seconds(milliseconds)}. {problem}
      </Notice>
    );
  return (
    <Notice kind={wasStreamed ? 'success' : 'warning'}>
      The model used its tool and answered in {seconds(milliseconds)}, with its first words after{' '}
      {seconds(firstWordsAfter ?? milliseconds)}. That took {plural(tokens, 'token')}.
      {!wasStreamed &&
        ' This browser could not reach the server’s own address, so replies arrive whole and not word by word.'}
    </Notice>
  );
}

/** A real call, by the way that a member's question goes. `idle` shows until one is made. */
export function ModelTest({ idle }: { idle: ReactNode }): ReactNode {
  const [heard, setHeard] = useState('');
  const [result, setResult] = useState<Result>();

  async function test(): Promise<void> {
    setHeard('');
    setResult(undefined);
    setResult(
      await streamApi('POST /api/admin/model/test', {}, ({ text }) => setHeard((soFar) => soFar + text)),
    );
  }

  const said = result?.text ?? heard;
  return (
    <div className="grid gap-4">
      {result ? <Verdict result={result} wasStreamed={heard !== ''} /> : idle}
      {said && <blockquote className="border-l-2 pl-4 wrap-anywhere text-muted">{said}</blockquote>}
      <ActionButton
        variant="secondary"
        className="justify-self-start"
        onPress={test}
        pendingLabel="Testing..."
      >
        Test the model
      </ActionButton>
    </div>
  );
}
