import type { ReactNode } from 'react';
import type { Review } from '#domain/ai/ai-coach/plan.ts';
import { api } from '#lib/api/api.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Card } from '#ui/card.tsx';
import { Lines } from './lines.tsx';

export function WeeklyReview({ reviews, week }: { reviews: Review[]; week: number | null }): ReactNode {
  if (week === null && reviews.length === 0) return null;
  return (
    <Card title="Plan review">
      {week !== null && (
        <div className="flex flex-wrap items-center justify-between gap-3">
          <p className="text-muted">
            Week {week} is over. Compare it with your record, and the plan adjusts to fit.
          </p>
          <ActionButton
            pendingLabel="Reviewing..."
            onPress={() => api('POST /api/ai-coach/plan/reviews', { body: { week } })}
          >
            Review week {week}
          </ActionButton>
        </div>
      )}
      {reviews.toReversed().map((review, index) => (
        <details key={review.week} open={index === 0 && week === null}>
          <summary className="cursor-pointer py-2 font-semibold">Week {review.week}</summary>
          <div className="grid gap-x-8 gap-y-3 pb-2 md:grid-cols-2">
            <Lines title="What happened" lines={review.findings} />
            <Lines
              title="What changed"
              lines={review.changes.length > 0 ? review.changes : ['Nothing. The plan stays as it is.']}
            />
          </div>
        </details>
      ))}
    </Card>
  );
}
