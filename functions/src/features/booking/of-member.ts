import type { Member } from '#domain/account/member.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import type { Meeting } from '#platform/mail/invitation.ts';
import { bookings } from './collections.ts';
import { UID_PREFIX } from './owner-calendar.ts';

/** What a member booked at the public page, which is theirs only once they have proved the address. */
export async function strategySessionsOf(
  { db, catalogue: { diary, site } }: Dependencies,
  { email, emailVerified }: Member,
): Promise<Meeting[]> {
  if (!emailVerified) return [];
  const { docs } = await bookings.in(db).where('email', '==', email).where('status', '==', 'booked').get();
  return docs.flatMap((snapshot) => {
    const { kind, sequence, start, end, meetingUrl: link } = snapshot.data();
    return kind === 'strategy'
      ? [
          {
            uid: UID_PREFIX + snapshot.id,
            sequence,
            start,
            end,
            link,
            title: `${diary.title} with ${site.name}`,
          },
        ]
      : [];
  });
}
