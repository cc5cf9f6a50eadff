import { plural } from '#domain/text/counts.ts';
import { after, HOUR } from '#domain/time/durations.ts';

/** Whether it is too late to move a session, or to cancel it for nothing. With no notice, it never is. */
export function isLate(start: Date, noticeHours: number, now: Date): boolean {
  return noticeHours > 0 && now > after(start, -noticeHours * HOUR);
}

/** Such as "24 hours" or "3 days". */
export function describeNotice(hours: number): string {
  return hours > 48 && hours % 24 === 0 ? plural(hours / 24, 'day') : plural(hours, 'hour');
}

export function describeTerms(noticeHours: number, isLateAlready = false): string {
  if (isLateAlready)
    return `It begins in less than ${describeNotice(noticeHours)}, so it cannot be moved, and is spent even if you cancel.`;
  return noticeHours === 0
    ? 'You can move or cancel it until it begins.'
    : `You can move or cancel it until ${describeNotice(noticeHours)} before it begins. After that, it is spent.`;
}

/** For somebody who is about to pay, and might otherwise expect their money back. */
export function describePaidTerms(noticeHours: number, isLateAlready = false): string {
  if (isLateAlready) return describeTerms(noticeHours, true);
  const until = noticeHours === 0 ? 'it begins' : `${describeNotice(noticeHours)} before it begins`;
  return `Until ${until}, you can move it, or cancel it for a credit to book another time with. After that, it is spent.`;
}
