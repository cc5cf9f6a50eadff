import { formatFees } from '#domain/members/billing/payment-sums.ts';
import type { Block, PdfDocument } from '#domain/pdf/document.ts';
import { plural } from '#domain/text/counts.ts';
import { formatDate } from '#domain/time/format.ts';
import type { Report } from './report.ts';
import { SECTIONS } from './sections.ts';

export function reportPdf(report: Report, author: string): PdfDocument {
  const sections = SECTIONS.flatMap(({ id, title, method, empty }): Block[] => {
    const items = report.rows
      .filter(({ section }) => section === id)
      .map(({ label, baseline, now, change, source }) => ({
        text: [
          { text: `${label}: `, style: 'bold' as const },
          { text: now ? `from ${baseline} to ${now} (${change}). ` : `${baseline}, with nothing since. ` },
          { text: source, style: 'italic' as const },
        ],
      }));
    const heading: Block = { type: 'subheading', text: title };
    if (items.length === 0) return [heading, { type: 'note', text: empty }];
    return [heading, { type: 'list', items }, { type: 'note', text: method }];
  });
  const figures = [
    { label: 'Fees paid', value: formatFees(report) },
    { label: 'Practice finished', value: plural(report.daysPractised, 'day') },
    { label: 'Longest streak', value: plural(report.longestStreak, 'day') },
  ];
  return {
    title: 'Proof of progress',
    subtitle: `${formatDate(report.joinedOn)} to ${formatDate(report.today)}, day ${report.day}`,
    author,
    layout: 'report',
    blocks: [{ type: 'figures', figures }, { type: 'paragraph', text: report.verdict }, ...sections],
  };
}
