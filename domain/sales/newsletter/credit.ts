import { after, DAY } from '#domain/time/durations.ts';
import type { Outcome } from './outcome.ts';

const DAYS_IF_CLICKED = 14;
const DAYS_IF_NOT = 7;

/** The email that a trial or a payment at this moment followed: the last that they clicked, or else the last of all. */
export function emailBefore<Sent extends { sentAt: Date; outcome: Outcome | null }>(
  sent: Sent[],
  moment: Date,
): Sent | undefined {
  const within = (days: number): Sent[] =>
    sent
      .filter(
        ({ sentAt, outcome }) => !outcome?.bounced && sentAt < moment && moment <= after(sentAt, days * DAY),
      )
      .sort((a, b) => +b.sentAt - +a.sentAt);
  return within(DAYS_IF_CLICKED).find(({ outcome }) => outcome?.clicked.length) ?? within(DAYS_IF_NOT)[0];
}
