import type { Block, PdfDocument } from '#domain/pdf/document.ts';
import { formatCount } from '#domain/text/counts.ts';
import { formatDate } from '#domain/time/format.ts';
import { SMALLEST_GROUP } from './labels.ts';

// A sponsor's page and its PDF are both drawn from these.

interface Attendance {
  attended: number;
  missed: number;
}

interface Heading {
  company: string;
  business: string;
  today: string;
}

export interface PersonReport extends Heading, Attendance {
  name: string;
  goals: string;
  progress: string;
  approvedOn: string | null;
}

export interface GroupReport extends Heading {
  /** Null for a small group. */
  totals: (Attendance & { people: number; reporting: number }) | null;
}

function attendance({ attended, missed }: Attendance): Block[] {
  const held = attended + missed;
  const figures = [
    { label: 'Sessions attended', value: formatCount(attended) },
    { label: 'Sessions missed', value: formatCount(missed) },
    ...(held > 0 ? [{ label: 'Attendance', value: `${Math.round((100 * attended) / held)}%` }] : []),
  ];
  return [
    { type: 'figures', figures },
    { type: 'note', text: 'These are the sessions that the company pays for, as the coach marked them.' },
  ];
}

function headed(title: string, { company, business, today }: Heading, blocks: Block[]): PdfDocument {
  const subtitle = `For ${company}, on ${formatDate(today)}`;
  return { title, subtitle, author: business, layout: 'report', blocks };
}

export function personReport(report: PersonReport): PdfDocument {
  const { name, goals, progress, approvedOn } = report;
  const sections = Object.entries({ Goals: goals, Progress: progress })
    .filter(([, text]) => text)
    .flatMap(([heading, text]): Block[] => [
      { type: 'heading', text: heading },
      { type: 'paragraph', text },
    ]);
  const note =
    sections.length > 0
      ? `They approved these exact words${approvedOn ? ` on ${formatDate(approvedOn)}` : ''}, and can change or withdraw them. The rest of their coaching is private.`
      : 'No goals or progress are shown. Coaching is private, so those appear only in words that the person has approved.';
  return headed(name, report, [...attendance(report), ...sections, { type: 'note', text: note }]);
}

export function groupReport(report: GroupReport): PdfDocument {
  const { totals } = report;
  const title = 'Across your people';
  if (!totals)
    return headed(title, report, [
      {
        type: 'paragraph',
        text: `Figures about the whole group show once ${SMALLEST_GROUP} people have seats.`,
      },
    ]);
  const figures = [
    { label: 'People with a seat', value: formatCount(totals.people) },
    { label: 'Have reported progress', value: formatCount(totals.reporting) },
  ];
  return headed(title, report, [
    { type: 'figures', figures },
    { type: 'note', text: 'A seat that has ended counts. Nobody has to report.' },
    ...attendance(totals),
  ]);
}
