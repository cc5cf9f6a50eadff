import type { ReactNode } from 'react';
import { badgeScore, stageOf } from '#domain/sales/leads/score.ts';
import { capitalise } from '#domain/text/words.ts';
import { Badge } from '#ui/badge.tsx';

const TONES = { cold: 'muted', warm: 'caution', hot: 'bad', qualified: 'good' } as const;

export function ScoreBadge({ score }: { score: number }): ReactNode {
  const stage = stageOf(score);
  return (
    <Badge tone={TONES[stage]}>
      {capitalise(stage)} {badgeScore(score)}
    </Badge>
  );
}
