import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { spell } from '#domain/place/spelling.ts';
import type { Structure } from '#domain/progress/posts/compose.ts';
import { paths } from '#domain/site/paths.ts';
import { api } from '#lib/api/api.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Card } from '#ui/card.tsx';
import { Loaded } from '#ui/states.tsx';
import { EntryPicker } from './entry-picker.tsx';
import { FlaggedText } from './flagged-text.tsx';
import { StructureChoice } from './structure-choice.tsx';

export function StartPost(): ReactNode {
  const [dates, setDates] = useState<string[]>([]);
  return (
    <div className="grid items-start gap-5 lg:grid-cols-2">
      <EntryPicker dates={dates} onChange={setDates} />
      <Card title="Choose a structure">
        {dates.length > 0 ? (
          <Preview dates={dates} />
        ) : (
          <p className="text-muted">{spell`Tick an entry, and your sentences appear here as a story, a lesson or a list.`}</p>
        )}
      </Card>
    </div>
  );
}

function Preview({ dates }: { dates: string[] }): ReactNode {
  const [, navigate] = useLocation();
  const [structure, setStructure] = useState<Structure>('story');
  const [id] = useState(() => crypto.randomUUID());
  const query = useRead('POST /api/voice/compose', {
    body: { dates },
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  async function start(text: string): Promise<void> {
    await api('PUT /api/voice/drafts/{id}', { params: { id }, body: { text } });
    navigate(paths.voiceDraft(id));
  }
  return (
    <div className="grid gap-4">
      <StructureChoice structure={structure} onChoose={setStructure} />
      <Loaded query={query}>
        {(posts) => (
          <>
            <FlaggedText text={posts[structure]} />
            <ActionButton
              disabled={query.isPlaceholderData}
              pendingLabel="Starting..."
              onPress={() => start(posts[structure])}
            >
              Edit this draft
            </ActionButton>
          </>
        )}
      </Loaded>
    </div>
  );
}
