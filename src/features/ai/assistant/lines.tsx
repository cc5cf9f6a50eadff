import { lazy, Suspense, type ReactNode } from 'react';
import { describeEngine, ENGINE_LABELS } from '#domain/model/engine.ts';
import type { Line } from '#features/sales/public.ts';
import type { Reply } from '#lib/api/types.ts';
import type { Answering } from './use-answering.ts';

export type ShownTurn = Reply<'GET /api/visitor-assistant/{id}'>['turns'][number];

const plain = (text: string): ReactNode => <p className="wrap-anywhere whitespace-pre-wrap">{text}</p>;

const Markdown = lazy(() =>
  import('./markdown.tsx').catch(() => ({ default: ({ text }: { text: string }) => plain(text) })),
);

const marked = (text: string): ReactNode => (
  <Suspense fallback={plain(text)}>
    <Markdown text={text} />
  </Suspense>
);

const asked = (id: string, text: string): Line => ({ id, from: 'visitor', name: '', text, links: [] });

function answered(turn: ShownTurn, after: ReactNode): Line {
  const { id, text, links, answering, engine, guide, rehearsal, stopped } = turn;
  const isInRole = engine === 'model' && (rehearsal === 'scene' || rehearsal === 'line');
  return {
    id: `${id}-answer`,
    from: 'bot',
    name: describeEngine(turn) + (isInRole ? ', as the other person' : ''),
    text,
    links,
    after,
    body: (
      <>
        {answering && (
          <p className="text-sm font-semibold wrap-anywhere text-muted">
            {guide ? answering : `Answering: ${answering}`}
          </p>
        )}
        {text && (engine === 'model' ? marked(text) : plain(text))}
        {stopped && <p className="text-sm text-muted italic">Stopped</p>}
      </>
    ),
  };
}

/** A conversation as the transcript draws it, with the answer that is being written. */
export function linesOf(
  turns: ShownTurn[],
  pending: Answering['pending'],
  after: ((turn: ShownTurn) => ReactNode) | undefined,
): Line[] {
  const lines = turns.flatMap((turn) => [asked(turn.id, turn.question), answered(turn, after?.(turn))]);
  if (!pending) return lines;
  const { id, question, text } = pending;
  const growing = { id: `${id}-answer`, from: 'bot', name: ENGINE_LABELS.model, isGrowing: true } as const;
  return [
    ...lines,
    asked(id, question),
    ...(text ? [{ ...growing, text, links: [], body: marked(text) }] : []),
  ];
}
