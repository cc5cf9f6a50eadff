import { useEffect, useRef, useState, type ReactNode } from 'react';
import { ApiError } from '#domain/errors.ts';
import type { Progress } from '#lib/files/send-file.ts';
import { useLeaveWarning } from '#lib/files/use-leave-warning.ts';
import { Button } from '#ui/button.tsx';
import { Notice } from '#ui/notice.tsx';
import { ProgressBar } from '#ui/progress-bar.tsx';
import { shareFile, type Whose } from './file-calls.ts';

export function ShareButton(whose: Whose): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const stopper = useRef<AbortController>(null);
  const [upload, setUpload] = useState<Progress & { file: File }>();
  const [problem, setProblem] = useState<string>();
  useLeaveWarning(upload && 'A file is still being sent. Leave, and stop it?');
  useEffect(() => () => stopper.current?.abort(), []);

  async function share(files: File[]): Promise<void> {
    const { signal } = (stopper.current = new AbortController());
    setProblem(undefined);
    for (const file of files) {
      setUpload({ file, sent: 0, isWaiting: false });
      try {
        await shareFile(whose, file, signal, (progress) => setUpload({ ...progress, file }));
      } catch (error) {
        if (signal.aborted) break;
        const why = error instanceof ApiError ? error.message : 'It could not be read.';
        setProblem((earlier = '') => `${earlier} ${file.name} was not shared. ${why}`);
      }
    }
    setUpload(undefined);
  }

  return (
    <div className="grid gap-3 wrap-anywhere">
      {problem && <Notice kind="error">{problem}</Notice>}
      {upload && (
        <>
          <p role="status">{upload.isWaiting ? 'Waiting for a connection' : `Sending ${upload.file.name}`}</p>
          <ProgressBar label="Sent" percent={Math.round((100 * upload.sent) / upload.file.size) || 0} />
        </>
      )}
      <Button
        variant="secondary"
        className="justify-self-start"
        onClick={() => (upload ? stopper.current?.abort() : input.current?.click())}
      >
        {upload ? 'Stop' : 'Share a file'}
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          void share([...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </div>
  );
}
