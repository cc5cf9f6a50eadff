import type { ReactNode } from 'react';
import { LARGEST_FILE } from '#domain/coaching/sessions/shared-file.ts';
import { formatSize } from '#domain/files/file-size.ts';
import { formatDay } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { Few } from '#ui/few.tsx';
import { Loaded } from '#ui/states.tsx';
import { deleteFile, downloadFile, type Whose } from './file-calls.ts';
import { ShareButton } from './share-button.tsx';

function Files({ files, ...whose }: Whose & Reply<'GET /api/files'>): ReactNode {
  const senders = whose.clientId
    ? { member: 'them', coach: 'their coach' }
    : { member: 'you', coach: 'your coach' };
  return (
    <Card title="Files" aside={`Up to ${formatSize(LARGEST_FILE)} each`}>
      <div className="grid gap-3">
        {files.length === 0 && (
          <p className="text-muted">
            Nothing is shared yet. Only you and {whose.clientId ? 'they' : 'your coach'} can open what goes
            here.
          </p>
        )}
        <Few first={5} isList>
          {files.map(({ id, name, size, from, begunAt, mayDelete }) => (
            <li key={id} className="flex flex-wrap items-center gap-x-2 gap-y-1 py-2.5 first:pt-0">
              <div className="min-w-48 flex-1 wrap-anywhere">
                <p className="font-medium">{name}</p>
                <p className="text-sm text-muted">
                  From {senders[from]} · {formatDay(begunAt)} · {formatSize(size)}
                </p>
              </div>
              <ActionButton
                variant="secondary"
                aria-label={`Download ${name}`}
                pendingLabel="Download"
                onPress={() => downloadFile(whose, id)}
              >
                Download
              </ActionButton>
              {mayDelete && (
                <ConfirmButton
                  variant="quiet"
                  label="Delete"
                  title={`Delete ${name}?`}
                  onConfirm={() => deleteFile(whose, id)}
                >
                  <p>It goes for good, for both of you.</p>
                </ConfirmButton>
              )}
            </li>
          ))}
        </Few>
        <ShareButton {...whose} />
      </div>
    </Card>
  );
}

export function ClientFiles({ clientId: id, sessionId }: Whose & { clientId: string }): ReactNode {
  const query = useRead('GET /api/admin/clients/{id}/files', {
    params: { id },
    query: { sessionId },
    gcTime: 0,
  });
  return <Loaded query={query}>{(found) => <Files {...found} clientId={id} sessionId={sessionId} />}</Loaded>;
}

export default function OwnFiles({ sessionId }: Pick<Whose, 'sessionId'>): ReactNode {
  const query = useRead('GET /api/files', { query: { sessionId } });
  return <Loaded query={query}>{(found) => <Files {...found} sessionId={sessionId} />}</Loaded>;
}
