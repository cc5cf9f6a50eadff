import type { ReactNode } from 'react';
import { formatDate } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import { LineChart } from '#ui/charts/line-chart.tsx';
import { Fold } from '#ui/fold.tsx';
import { LinkList } from '#ui/link-list.tsx';

interface Props extends Reply<'GET /api/forms'> {
  hrefOf: (id: string) => string;
}

/** What has been answered, for the member or their coach. */
export function FormsCards({ forms, scales, hrefOf }: Props): ReactNode {
  const links = forms.map(({ id, title, sentOn }) => ({
    label: title,
    href: hrefOf(id),
    note: sentOn ? `Sent on ${formatDate(sentOn)}` : 'Not sent yet',
  }));
  return (
    <>
      {scales.length > 0 && (
        <Fold title="Over time">
          <div className="grid gap-7 xl:grid-cols-2">
            {scales.map(({ id, question, outOf, points }) => (
              <div key={id} className="grid min-w-0 content-start gap-2">
                <h3 className="font-semibold">{question}</h3>
                <LineChart
                  title={`From ${points[0]?.value} to ${points.at(-1)?.value}, out of ${outOf}`}
                  series={[{ label: 'Answer', tone: 'mind', points }]}
                  format={String}
                  range={[0, outOf]}
                />
              </div>
            ))}
          </div>
        </Fold>
      )}
      {links.length > 0 && (
        <Fold title="Answers" aside={links.length} open={false}>
          <LinkList links={links} />
        </Fold>
      )}
    </>
  );
}
