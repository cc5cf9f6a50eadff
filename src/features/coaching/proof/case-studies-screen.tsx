import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Body } from '#lib/api/types.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { useTab } from '#lib/use-tab.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Card } from '#ui/card.tsx';
import { Paged } from '#ui/paged.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty } from '#ui/states.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { PraiseFacts, StoryFacts } from './story.tsx';

function OpenButton({ id, kind }: { id: string } & Body<'POST /api/admin/stories/{id}/draft'>): ReactNode {
  const [, go] = useLocation();
  async function open(): Promise<void> {
    const { file } = await api('POST /api/admin/stories/{id}/draft', { params: { id }, body: { kind } });
    go(paths.adminItem(file));
  }
  return (
    <ActionButton variant="secondary" className="mt-5" pendingLabel="Opening..." onPress={open}>
      Open in the editor
    </ActionButton>
  );
}

function CaseStudies(): ReactNode {
  const empty = (
    <Empty title="None is offered yet">
      A member offers one from their proof report, and chooses its words and results.
    </Empty>
  );
  return (
    <Paged query={usePages('GET /api/admin/case-studies')} empty={empty}>
      {(rows) =>
        rows.map(({ id, story, consentedAt, exportedAt }) => (
          <Card
            key={id}
            title={story.client}
            aside={`Agreed on ${formatDay(consentedAt)}${story.includesHealth ? ', health results included' : ''}`}
            className="wrap-anywhere"
          >
            <StoryFacts story={story} />
            {exportedAt && (
              <p className="mt-4 text-sm text-muted">
                You exported this on {formatDay(exportedAt)}. If you pasted it in, remove that copy and
                publish this one, which comes down by itself if they withdraw.
              </p>
            )}
            <OpenButton id={id} kind="case-study" />
          </Card>
        ))
      }
    </Paged>
  );
}

function Testimonials(): ReactNode {
  const empty = (
    <Empty title="None is offered yet">A member is asked for one at the end of an engagement.</Empty>
  );
  return (
    <Paged query={usePages('GET /api/admin/testimonials')} empty={empty}>
      {(rows) =>
        rows.map(({ id, praise, consentedAt }) => (
          <Card
            key={id}
            title={praise.author}
            aside={`Agreed on ${formatDay(consentedAt)}`}
            className="wrap-anywhere"
          >
            <PraiseFacts praise={praise} />
            <OpenButton id={id} kind="testimonial" />
          </Card>
        ))
      }
    </Paged>
  );
}

export default function CaseStudiesScreen(): ReactNode {
  const [tab, setTab] = useTab(['stories', 'testimonials']);
  return (
    <>
      <ScreenHeader title="Case Studies" above="What members have agreed that you may publish" />
      <Tabs
        label="What is offered"
        selected={tab}
        onSelect={setTab}
        tabs={[
          { id: 'stories', label: 'Case studies', panel: <CaseStudies /> },
          { id: 'testimonials', label: 'Testimonials', panel: <Testimonials /> },
        ]}
      />
    </>
  );
}
