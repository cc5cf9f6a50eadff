import type { ReactNode } from 'react';
import type { Recommendation } from '#domain/progress/recommendations/recommendation.ts';
import { capitalise } from '#domain/text/words.ts';
import { api } from '#lib/api/api.ts';
import { reloadAndThrow } from '#lib/api/query-client.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Badge } from '#ui/badge.tsx';
import { Bars } from '#ui/charts/bars.tsx';
import { toast } from '#ui/toasts.tsx';

const TONES = { critical: 'bad', high: 'bad', medium: 'caution', low: 'muted' } as const;

export function RecommendationCard({
  recommendation,
  locked,
}: {
  recommendation: Recommendation;
  locked: boolean;
}): ReactNode {
  const {
    id,
    type,
    category,
    priority,
    title,
    description,
    actionSteps,
    expectedImpact,
    timeframe,
    impact,
    confidence,
    sources,
  } = recommendation;

  async function complete(): Promise<void> {
    await api('POST /api/recommendations/{id}/complete', { params: { id } }).catch(reloadAndThrow);
    toast('success', 'Marked complete', title);
  }

  return (
    <article
      aria-label={title}
      className="grid gap-x-10 gap-y-5 rounded-card border bg-surface p-5 sm:p-6 lg:grid-cols-[1fr_15rem]"
    >
      <div className="grid min-w-0 content-start gap-2.5">
        <p className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-muted">
          <Badge tone={TONES[priority]}>{capitalise(priority)} priority</Badge>
          {capitalise(type)} · {capitalise(category)} · {timeframe}
        </p>
        <h2 className="font-serif text-xl leading-snug wrap-anywhere">{title}</h2>
        <p className="text-muted">{description}</p>
        {actionSteps.length > 0 && (
          <ol className="grid list-decimal gap-1 pl-5 text-[0.9375rem]">
            {actionSteps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        )}
        <p className="flex flex-wrap items-baseline gap-x-3 text-sm text-muted">
          Based on
          {sources.map(({ label, href }) => (
            <a key={label} href={href} className="py-1 link wrap-anywhere">
              {label}
            </a>
          ))}
        </p>
      </div>
      <div className="grid content-start gap-3">
        <Bars bars={[{ label: 'Impact', percent: 10 * impact, text: `${impact} of 10` }]} />
        <p className="text-sm text-muted">
          Aim: {expectedImpact}. Confidence {confidence}%.
        </p>
        {!locked && (
          <ActionButton variant="secondary" onPress={complete} pendingLabel="Saving...">
            Mark Complete
          </ActionButton>
        )}
      </div>
    </article>
  );
}
