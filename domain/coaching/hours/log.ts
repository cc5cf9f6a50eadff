export const LARGEST_GROUP = 15;

/** How one client's sessions go into the log. */
export const COUNTING = {
  'as-booked': 'As they were booked',
  paid: 'All as paid',
  free: 'All as pro bono',
  'left-off': 'Leave off the file',
} as const;
export type Counting = keyof typeof COUNTING;

/** One attended session, or one entry made by hand. */
export interface Stretch {
  memberId: string | null;
  name: string;
  email: string;
  /** 1 for an individual. */
  groupSize: number;
  startsOn: string;
  endsOn: string;
  paidMinutes: number;
  freeMinutes: number;
}

function keyOf({ memberId, name, email, groupSize }: Stretch): string {
  return `${groupSize} ${memberId ?? (email || name.toLowerCase())}`;
}

/** One line for each client or group, the latest first, under the name and address that they last had. */
export function byClient(stretches: Stretch[]): (Stretch & { id: string })[] {
  const inOrder = stretches.toSorted((a, b) => a.endsOn.localeCompare(b.endsOn));
  const lines = new Map<string, Stretch>();
  for (const stretch of inOrder) {
    const { startsOn, paidMinutes, freeMinutes } = lines.get(keyOf(stretch)) ?? {
      ...stretch,
      paidMinutes: 0,
      freeMinutes: 0,
    };
    lines.set(keyOf(stretch), {
      ...stretch,
      startsOn: startsOn < stretch.startsOn ? startsOn : stretch.startsOn,
      paidMinutes: paidMinutes + stretch.paidMinutes,
      freeMinutes: freeMinutes + stretch.freeMinutes,
    });
  }
  return [...lines].map(([id, line]) => ({ ...line, id })).sort((a, b) => b.endsOn.localeCompare(a.endsOn));
}

/** To two places, which is near enough to give the minutes back. */
export const asHours = (minutes: number): number => Math.round(minutes / 0.6) / 100;

/** The rows of the ICF's client coaching log. */
export function icfSheet(lines: (Stretch & { counting: Counting | null })[]): string[][] {
  return [
    [
      'Client Name',
      'Contact Information',
      'Individual/Group',
      'Number in Group',
      'Start Date',
      'End Date',
      'Paid Hours',
      'Pro Bono Hours',
    ],
    ...lines
      .filter(({ counting }) => counting !== 'left-off')
      .toSorted((a, b) => a.startsOn.localeCompare(b.startsOn))
      .map(({ name, email, groupSize, startsOn, endsOn, paidMinutes, freeMinutes }) => [
        ...[name, email],
        ...(groupSize > 1 ? ['Group', String(groupSize)] : ['Individual', '']),
        ...[startsOn, endsOn, String(asHours(paidMinutes)), String(asHours(freeMinutes))],
      ]),
  ];
}
