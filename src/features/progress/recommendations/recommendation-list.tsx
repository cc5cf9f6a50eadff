import type { ReactNode } from 'react';
import { offers } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import type { Reply } from '#lib/api/types.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Few } from '#ui/few.tsx';
import { Empty } from '#ui/states.tsx';
import { RecommendationCard } from './recommendation-card.tsx';

export function RecommendationList({
  recommendations,
  locked,
}: Reply<'GET /api/recommendations'>): ReactNode {
  if (recommendations.length === 0) {
    return (
      <Empty
        title="All Caught Up!"
        action={
          !locked && (
            <ButtonLink href={paths.assessments} variant="secondary">
              Take Assessment
            </ButtonLink>
          )
        }
      >
        New recommendations come from your assessments, outcomes
        {offers('recovery') ? ', practice and recovery' : ' and practice'}.
      </Empty>
    );
  }
  return (
    <div className="grid gap-4">
      <Few first={3}>
        {recommendations.map((recommendation) => (
          <RecommendationCard key={recommendation.id} recommendation={recommendation} locked={locked} />
        ))}
      </Few>
      <p className="text-sm text-muted">
        These come from fixed rules applied to your own records. Confidence rises with the number of records
        behind each.
      </p>
    </div>
  );
}
