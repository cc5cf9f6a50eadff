import type { RecoveryDay } from '#domain/recovery/recovery/day.ts';
import { oneDecimal } from '#domain/text/numbers.ts';
import { hoursAndMinutes } from '../ai-coach/phrases.ts';

/** A measure that is given only when it is asked for. */
export interface Detail {
  name: string;
  read: (day: RecoveryDay) => number | null | undefined;
  show: (average: number) => string;
}

function awakeMinutes({ sleep }: RecoveryDay): number | null {
  return sleep?.spanMinutes && sleep.asleepMinutes ? sleep.spanMinutes - sleep.asleepMinutes : null;
}

const decimal = (unit: string) => (value: number) => `${oneDecimal(value)}${unit}`;

export const DEEP: Detail = {
  name: 'deep sleep',
  read: ({ sleep }) => sleep?.deepMinutes,
  show: hoursAndMinutes,
};
export const REM: Detail = {
  name: 'REM sleep',
  read: ({ sleep }) => sleep?.remMinutes,
  show: hoursAndMinutes,
};

export const STAGES: Detail[] = [
  DEEP,
  REM,
  { name: 'light sleep', read: ({ sleep }) => sleep?.lightMinutes, show: hoursAndMinutes },
  { name: 'time awake in the night', read: awakeMinutes, show: hoursAndMinutes },
  {
    name: 'sleep efficiency',
    read: ({ sleep }) => sleep?.efficiencyPercent,
    show: (value) => `${Math.round(value)}%`,
  },
  { name: 'sleep cycles', read: ({ sleep }) => sleep?.cycles, show: decimal('') },
];

export const BREATHING: Detail[] = [
  { name: 'breathing rate', read: ({ recharge }) => recharge?.breathingRate, show: decimal(' a minute') },
  { name: 'ANS charge', read: ({ recharge }) => recharge?.ansCharge, show: decimal('') },
];
