import { formatMoney } from '#domain/money/money.ts';
import { plural } from '#domain/text/counts.ts';
import { paths } from '#domain/site/paths.ts';
import { formatMoment } from '#domain/time/format.ts';
import { findPlan, type Pricing } from '../billing/plans.ts';
import type { Gives, PayBy, Terms } from './terms.ts';
import { worthOf, type Standing } from './worth.ts';

/** Such as "3 monthly payments of £650". */
export function instalmentsInWords(
  { count, amount }: NonNullable<Terms['instalments']>,
  currency: string,
): string {
  return `${count} monthly payments of ${formatMoney(amount, currency)}`;
}

interface Names {
  pricing: Pricing;
  courses: { id: string; title: string }[];
  diary: { sessionTypes: { id: string; title: string }[] };
}

/** A line for each thing that is given. */
export function givesInWords(
  { sessions, sessionType, validMonths, plan, planMonths, course, event, agreement }: Gives,
  { pricing, courses, diary }: Names,
): string[] {
  const type = diary.sessionTypes.find(({ id }) => id === sessionType);
  const months = validMonths && plural(validMonths, 'month');
  return [
    sessions > 0 &&
      `${plural(sessions, 'one-to-one session')}${type ? ` (${type.title})` : ''}${months ? `, to take within ${months}` : ''}`,
    plan && `${plural(planMonths, 'month')} of ${findPlan(pricing, plan).name}, which will not renew`,
    course &&
      `The course “${courses.find(({ id }) => id === course)?.title ?? course}”, ${months ? `for ${months}` : 'with no end date'}`,
    agreement && 'A written agreement, which you sign before you book',
    event && 'One seat, and the replay if there is one',
  ].filter((line) => typeof line === 'string');
}

/** The same, with the time of something that was bought for one moment. */
export function boughtInWords(
  { terms: { gives, at }, buyer }: { terms: Terms; buyer: { timeZone: string } },
  names: Names,
): string[] {
  if (!at) return givesInWords(gives, names);
  return [`One ${gives.event ? 'seat' : 'session'}, chosen for ${formatMoment(at, buyer.timeZone)}`];
}

/** Nothing, unless money that went back or did not come has taken some of a purchase's sessions. */
export function shareInWords(purchase: Standing & { terms: Terms; payBy: PayBy }): string[] {
  const whole = purchase.terms.gives.sessions;
  const { sessions } = worthOf(purchase.terms, purchase.payBy, purchase, {
    paidAt: new Date(0),
    timeZone: 'UTC',
  });
  return sessions > 0 && sessions < whole
    ? [`What is paid for comes to ${sessions} of the ${whole} sessions`]
    : [];
}

/** Where a buyer goes first. */
export function firstStep({ sessions, course, event }: Gives): { label: string; href: string } {
  if (sessions > 0) return { label: 'Go to your sessions', href: paths.sessions };
  if (course) return { label: 'Open your course', href: paths.course(course) };
  return event
    ? { label: 'See your event', href: paths.events }
    : { label: 'Open your dashboard', href: paths.dashboard };
}
