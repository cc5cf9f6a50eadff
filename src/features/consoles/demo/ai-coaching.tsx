import { useState, type ReactNode } from 'react';
import { isOffered } from '#domain/site/offered.ts';
import { RecommendationList, useRecommendations } from '#features/progress/public.ts';
import { Transcript, type Line } from '#features/sales/public.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Loaded } from '#ui/states.tsx';
import turns from './recorded/assistant.json';

export default function AiCoaching({ sign }: { sign: string }): ReactNode {
  const [asked, setAsked] = useState(() => turns.slice(0, 1));
  const lines = asked.flatMap(({ question, text, links }): Line[] => [
    { id: question, from: 'visitor', name: '', text: question, links: [] },
    {
      id: text,
      from: 'bot',
      name: 'Built-in coach',
      text: text.replace(/\p{Sc}/gu, () => sign),
      links: links.filter(({ href }) => isOffered(href)),
    },
  ]);
  return (
    <div className="grid gap-5">
      <Card title="Ask about the record" aside="Real answers, recorded for this sample">
        <Transcript lines={lines} reader="visitor" className="max-h-96" />
        <div className="mt-4 flex flex-wrap gap-1.5">
          {turns.map((turn) => (
            <Button
              key={turn.question}
              variant="secondary"
              size="chip"
              onClick={() => setAsked([...asked.filter((other) => other !== turn), turn])}
            >
              {turn.question}
            </Button>
          ))}
        </div>
      </Card>
      <Loaded query={useRecommendations()}>{(found) => <RecommendationList {...found} />}</Loaded>
    </div>
  );
}
