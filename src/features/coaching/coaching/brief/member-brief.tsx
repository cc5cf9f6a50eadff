import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { formatMoment } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { reloadAndThrow } from '#lib/api/query-client.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Loaded } from '#ui/states.tsx';
import { ApprovalCard } from './approval-card.tsx';
import { BriefPage } from './brief-page.tsx';
import { useBrief } from './queries.ts';
import { ThemesCard } from './themes-card.tsx';

const HEALTH_NOTE = (
  <p className="mt-2 text-sm text-muted">
    Your coach sees these only while you share health data, which is off in your{' '}
    <a href={paths.settingsAt('Privacy')} className="link">
      settings
    </a>
    .
  </p>
);

export default function MemberBrief(): ReactNode {
  return (
    <Loaded query={useBrief()}>
      {(brief) => (
        <div className="grid items-start gap-5 xl:grid-cols-[1fr_20rem]">
          <BriefPage
            {...brief}
            title={
              brief.nextSession
                ? `For ${formatMoment(brief.nextSession, brief.timeZone)}`
                : 'For your next session'
            }
            empty="There is nothing to report yet. Finish a day’s practice or set an outcome, and it will appear here."
            recoveryNote={!brief.coachSeesHealth && HEALTH_NOTE}
            control={({ id, text, struck }) => (
              <ActionButton
                variant="quiet"
                size="chip"
                className="shrink-0"
                aria-label={`${struck ? 'Put back' : 'Strike'}: ${text}`}
                pendingLabel="Saving..."
                onPress={() =>
                  api('PUT /api/brief/strikes', { body: { id, struck: !struck } }).catch(reloadAndThrow)
                }
              >
                {struck ? 'Put back' : 'Strike'}
              </ActionButton>
            )}
          />
          <div className="grid gap-5">
            <ThemesCard {...brief} />
            <ApprovalCard {...brief} />
          </div>
        </div>
      )}
    </Loaded>
  );
}
