import { itemOf, liveGrants } from '#domain/members/access/grant.ts';
import type { Member } from '#domain/members/account/member.ts';
import { COACHING_ONLY } from '#domain/members/billing/plans.ts';
import { paths } from '#domain/site/paths.ts';
import type { Dependencies } from '#platform/dependencies.ts';

const PAGES = { sponsor: 'Your company’s seats', partner: 'Your partner page' };

/** Ways into what a member has apart from a plan. It costs no read. */
export function ownThings(
  { clock, catalogue }: Dependencies,
  member: Member,
  hasSessionBooked: boolean,
): { label: string; note?: string; href: string }[] {
  const bought = liveGrants(member.grants, clock.now()).filter(({ source }) => source === 'purchase');
  const sessions = hasSessionBooked ? undefined : bought.findLast(({ plan }) => plan === COACHING_ONLY);
  return [
    ...(sessions ? [{ label: 'Your sessions', note: sessions.name, href: paths.sessions }] : []),
    ...catalogue.courses
      .filter(({ id }) => bought.some(({ opens }) => opens.includes(itemOf('course', id))))
      .map(({ id, title }) => ({ label: title, note: 'Your course', href: paths.course(id) })),
    ...member.roles.map((role) => ({ label: PAGES[role], href: paths[role] })),
  ];
}
