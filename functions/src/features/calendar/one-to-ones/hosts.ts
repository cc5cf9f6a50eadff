import type { Interval } from '#domain/calendar/booking/slots.ts';
import {
  findSessionType,
  listedTypes,
  type SessionType,
} from '#domain/calendar/one-to-ones/session-types.ts';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { mayCoach } from '#domain/members/staff/roles.ts';
import type { StaffMember } from '#domain/members/staff/staff-member.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { MINUTE } from '#domain/time/durations.ts';
import { coachOf } from '#functions/features/members/public.ts';
import type { Attention } from '#platform/attention.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { staff } from '#platform/people.ts';
import { requireFound } from '#platform/store/records.ts';
import { OWNER, type Booking } from '../booking/collections.ts';
import { hostIdOf } from '../booking/hours.ts';
import { titleOf } from '../booking/letters.ts';
import { freeSlots, requireOffered, TAKEN, type Offer } from '../booking/slots.ts';

export type HostOffer = Offer & { name: string };

/** A time with one host, as a booking stores it. */
export type Place = Pick<Booking, 'start' | 'end' | 'buffer' | 'hostId' | 'hostName' | 'meetingUrl'>;

export function requireType({ catalogue }: Dependencies, id: string): SessionType {
  return requireFound(findSessionType(catalogue, id), 'kind of session');
}

/** The type of a session that is booked already. It keeps its length, and outlives the type's removal. */
export function typeOfSession(dependencies: Dependencies, session: Booking): SessionType {
  const id = session.type?.id ?? session.kind;
  return {
    ...(findSessionType(dependencies.catalogue, id) ?? requireType(dependencies, 'coaching')),
    id,
    title: titleOf(dependencies, session),
    minutes: (session.end.getTime() - session.start.getTime()) / MINUTE,
    buffer: session.buffer,
  };
}

async function staffAt({ db }: Dependencies, email: string): Promise<StaffMember | undefined> {
  const { docs } = await staff.in(db).where('email', '==', email).get();
  return docs.map((one) => ({ ...one.data(), id: one.id })).find(mayCoach);
}

/** Who can take it, the client's own coach first. The owner stands in when nobody that it names is on the staff. */
export async function hostsFor(
  dependencies: Dependencies,
  { hosts, minutes, buffer }: SessionType,
  client: Pick<Member, 'coachId'>,
  { isByStaff = false } = {},
): Promise<HostOffer[]> {
  const owner = (): Promise<StaffMember | undefined> => coachOf(dependencies, { coachId: null });
  const offerOf = (host: StaffMember | undefined): HostOffer => ({
    hostId: host ? hostIdOf(host) : OWNER,
    name: host?.name ?? dependencies.catalogue.site.name,
    ...{ length: minutes, buffer, isByStaff },
  });
  if (hosts.length === 0) return [offerOf(await coachOf(dependencies, client))];

  const named = await Promise.all(
    hosts.map(async (name) => {
      const host = await (name === OWNER ? owner() : staffAt(dependencies, name));
      return host || name === OWNER ? [offerOf(host)] : [];
    }),
  );
  const offers = [...new Map(named.flat().map((offer) => [offer.hostId, offer])).values()];
  return offers.length > 0 ? withFirst(offers, client.coachId ?? OWNER) : [offerOf(await owner())];
}

export function withFirst(offers: HostOffer[], first: string | undefined): HostOffer[] {
  return offers.toSorted((a, b) => Number(b.hostId === first) - Number(a.hostId === first));
}

/** The times at which any of them is free. */
export async function freeWithAny(
  dependencies: Dependencies,
  offers: Offer[],
  except?: string,
): Promise<Interval[]> {
  const slots = (await Promise.all(offers.map((offer) => freeSlots(dependencies, offer, except)))).flat();
  return [...new Map(slots.map((slot) => [slot.start.getTime(), slot])).values()].sort(
    (a, b) => a.start.getTime() - b.start.getTime(),
  );
}

/** With the first of them who is free then. A race for it is settled by `holdCells`. */
export async function requirePlace(
  dependencies: Dependencies,
  { id, hosts, buffer }: SessionType,
  offers: HostOffer[],
  start: string,
  except?: string,
): Promise<Place> {
  for (const offer of offers) {
    const free = offer === offers.at(-1) ? undefined : await freeSlots(dependencies, offer, except);
    if (free?.every((slot) => slot.start.getTime() !== Date.parse(start))) continue;
    const hostName = hosts.length > 0 && id !== 'brand' ? offer.name : null;
    return { ...(await requireOffered(dependencies, offer, start)), buffer, hostId: offer.hostId, hostName };
  }
  throw new ApiError('conflict', TAKEN);
}

export const unknownHosts: Attention = {
  async count(dependencies) {
    const named = new Set(listedTypes(dependencies.catalogue).flatMap(({ hosts }) => hosts));
    named.delete(OWNER);
    const found = await Promise.all([...named].map((email) => staffAt(dependencies, email)));
    return found.filter((host) => !host).length;
  },
  describe: (count) =>
    `Your session types name ${plural(count, 'host')} who cannot coach, or are not on your staff`,
  href: paths.adminItem('content/booking.yaml'),
};
