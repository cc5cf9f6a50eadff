import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Notice } from '#ui/notice.tsx';
import { Loaded } from '#ui/states.tsx';

export type Choices = Reply<'GET /api/admin/email-choices'>;

/** Names by id. */
export function labelsOf(things: Choices['offers']): Record<string, string> {
  return Object.fromEntries(things.map(({ id, name }) => [id, name]));
}

/** Gives a screen what its forms can choose from, under a warning if nothing can be sent. */
export function WithChoices({ children }: { children: (choices: Choices) => ReactNode }): ReactNode {
  const addIt = (
    <a className="link" href={paths.adminItem('content/site.yaml')}>
      Add it under Legal details
    </a>
  );
  return (
    <Loaded query={useRead('GET /api/admin/email-choices')}>
      {(choices) => (
        <>
          {!choices.hasPostalAddress && (
            <div className="mb-5">
              <Notice kind="warning" action={addIt}>
                The law requires your postal address in marketing email. Until it is there, you can write but
                not send.
              </Notice>
            </div>
          )}
          {children(choices)}
        </>
      )}
    </Loaded>
  );
}
