import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { RefreshButton } from '#ui/refresh-button.tsx';
import { Loaded } from '#ui/states.tsx';
import { RecommendationList, useRecommendations } from '../recommendations/public.ts';

export function Insights({ most = Infinity }: { most?: number }): ReactNode {
  const query = useRecommendations();
  const count = query.data?.recommendations.length ?? 0;
  return (
    <section aria-label="Today’s insights" className="grid gap-4">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <h2 className="mr-auto type-heading">Today’s insights</h2>
        <RefreshButton query={query} />
      </div>
      <Loaded query={query}>
        {({ recommendations, locked }) => (
          <RecommendationList recommendations={recommendations.slice(0, most)} locked={locked} />
        )}
      </Loaded>
      {count > most && (
        <a href={paths.aiCoach} className="justify-self-start link">
          See all {count} insights
        </a>
      )}
    </section>
  );
}
