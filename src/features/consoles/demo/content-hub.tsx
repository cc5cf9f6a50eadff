import { useState, type ReactNode } from 'react';
import { writtenParts } from '#domain/members/sharing/journal-parts.ts';
import { spell } from '#domain/place/spelling.ts';
import { composePosts, type Structure } from '#domain/progress/posts/compose.ts';
import { FlaggedText, StructureChoice } from '#features/progress/public.ts';
import { Card } from '#ui/card.tsx';
import { Checkbox } from '#ui/form/fields.tsx';
import entries from './recorded/journal.json';

export default function ContentHub(): ReactNode {
  const [chosen, choose] = useState(() => entries.slice(0, 2));
  const [structure, setStructure] = useState<Structure>('lesson');
  const posts = composePosts(entries.filter((entry) => chosen.includes(entry)).map(({ parts }) => parts));
  return (
    <div className="grid items-start gap-5 lg:grid-cols-2">
      <Card title="Choose journal entries">
        <div className="grid gap-3">
          {entries.map((entry) => (
            <Checkbox
              key={entry.date}
              checked={chosen.includes(entry)}
              onChange={({ target }) =>
                choose(target.checked ? [...chosen, entry] : chosen.filter((other) => other !== entry))
              }
              label={writtenParts(entry.parts)
                .map((part) => entry.parts[part])
                .join(' ')}
            />
          ))}
        </div>
      </Card>
      <Card title="A draft in your own words" aside="Names and figures are marked">
        <div className="grid gap-4">
          <StructureChoice structure={structure} onChoose={setStructure} />
          {posts ? (
            <FlaggedText text={posts[structure]} />
          ) : (
            <p className="text-muted">{spell`Tick an entry.`}</p>
          )}
        </div>
      </Card>
    </div>
  );
}
