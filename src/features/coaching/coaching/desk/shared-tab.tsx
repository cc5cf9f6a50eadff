import type { ReactNode } from 'react';
import { ClientFiles } from '../../sessions/files.tsx';
import { SharedWriting } from './shared-writing.tsx';

export default function SharedTab({ id }: { id: string }): ReactNode {
  return (
    <div className="grid gap-5">
      <ClientFiles clientId={id} />
      <SharedWriting id={id} />
    </div>
  );
}
