import type { ReactNode } from 'react';
import type { Row } from '#domain/coaching/proof/report.ts';
import type { SECTIONS } from '#domain/coaching/proof/sections.ts';
import { paths } from '#domain/site/paths.ts';
import { Fold } from '#ui/fold.tsx';

const RECORDS = {
  outcomes: { href: paths.outcomes, label: 'Your outcomes' },
  brand: { href: paths.brandScore, label: 'Your score' },
  practice: { href: paths.practice, label: 'Your practice' },
  recovery: { href: paths.performance, label: 'Your recovery' },
};

const TONES = { better: 'text-good', worse: 'text-bad', level: 'text-muted' };

export function Comparison({
  section,
  rows,
}: {
  section: (typeof SECTIONS)[number];
  rows: Row[];
}): ReactNode {
  const { href, label: record } = RECORDS[section.id];
  return (
    <Fold title={section.title} open={section.id === 'outcomes' || undefined}>
      <p className="text-sm text-muted">{rows.length > 0 ? section.method : section.empty}</p>
      <ul className="divide-y">
        {rows.map(({ label, source, baseline, now, change, direction }, index) => (
          <li
            key={index}
            className="grid items-center gap-x-6 gap-y-2 py-3.5 wrap-anywhere last:pb-0 md:grid-cols-[2fr_3fr]"
          >
            <div>
              <h3 className="font-semibold">{label}</h3>
              <p className="text-sm text-muted">{source}</p>
            </div>
            <dl className="grid grid-cols-3 gap-3 tabular-nums [&_dt]:text-sm [&_dt]:text-muted">
              <div>
                <dt>Baseline</dt>
                <dd>{baseline}</dd>
              </div>
              <div>
                <dt>Now</dt>
                <dd className={now ? 'font-semibold' : 'text-muted'}>{now ?? 'Nothing since'}</dd>
              </div>
              {change && (
                <div>
                  <dt>
                    {direction === 'level' ? 'Change' : direction === 'better' ? 'Better by' : 'Worse by'}
                  </dt>
                  <dd className={`font-semibold ${TONES[direction]}`}>{change.replace(/^[+−]/, '')}</dd>
                </div>
              )}
            </dl>
          </li>
        ))}
      </ul>
      <a href={href} className="mt-4 inline-block text-[0.9375rem] link">
        {record}
      </a>
    </Fold>
  );
}
