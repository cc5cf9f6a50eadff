import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { Card } from '#ui/card.tsx';
import { Loaded } from '#ui/states.tsx';
import { LinkList } from './link-list.tsx';
import { usePublished } from './queries.ts';

const SHOWN = 4;

/** The evidence beside the brand score. */
export function PublishedCard({ className }: { className: string }): ReactNode {
  const all = (
    <a href={paths.voiceTab('published')} className="link">
      Log a link
    </a>
  );
  return (
    <Card title="What you have published" aside={all} className={className}>
      <Loaded query={usePublished()}>
        {({ links, reach }) => <LinkList links={links.slice(0, SHOWN)} reach={reach} />}
      </Loaded>
    </Card>
  );
}
