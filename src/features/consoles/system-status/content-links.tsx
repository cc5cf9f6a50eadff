import type { ReactNode } from 'react';
import { EDITABLE, editLink } from '#domain/site/editable.ts';
import { Card } from '#ui/card.tsx';
import { Notice } from '#ui/notice.tsx';

export function ContentLinks({
  repository,
  files: present,
}: {
  repository?: string;
  files: string[];
}): ReactNode {
  return (
    <div className="grid gap-5">
      <Notice kind="info">
        {repository
          ? 'Each link opens on GitHub. A change appears on the site once it has been deployed.'
          : 'These are in the content folder. Set repository in content/site.yaml, and each becomes a link to edit it on GitHub.'}
      </Notice>
      <div className="grid gap-5 md:grid-cols-2">
        {Object.entries(EDITABLE)
          .filter(([, files]) => Object.values(files).some((path) => present.includes(path)))
          .map(([group, files]) => (
            <Card key={group} title={group}>
              <ul className="divide-y">
                {Object.entries(files)
                  .filter(([, path]) => present.includes(path))
                  .map(([name, path]) => (
                    <li key={path} className="flex flex-wrap items-baseline justify-between gap-x-4 py-2.5">
                      {repository ? (
                        <a
                          href={editLink(repository, path)}
                          target="_blank"
                          rel="noreferrer"
                          className="link"
                        >
                          {name}
                        </a>
                      ) : (
                        name
                      )}
                      <span className="text-sm text-muted">{path}</span>
                    </li>
                  ))}
              </ul>
            </Card>
          ))}
      </div>
    </div>
  );
}
