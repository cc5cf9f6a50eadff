import { FieldPath, type DocumentSnapshot, type Firestore } from 'firebase-admin/firestore';
import { testOf } from '#domain/sales/newsletter/rules.ts';
import { leadRecords } from '../../leads/collections.ts';
import { fieldOf, leadsWith } from '../segments/audience.ts';
import type { Subscriber } from '../sending/envelopes.ts';
import type { Broadcast } from './collections.ts';
import type { Round } from './progress.ts';

/** They are kept in the broadcast's own document. */
const MOST_WAITING = 1000;

interface Turn extends Omit<Round, 'tries'> {
  ids: string[];
  /** Those of them who are in the segment now. */
  people: Subscriber[];
}

/** The next of those who have not been tried or, when there are none, of those who are waiting. */
export async function nextTurn(db: Firestore, broadcast: Broadcast, size: number): Promise<Turn> {
  const { cursor, waiting } = broadcast;
  const { needs, bars } = testOf(broadcast);
  // A whole lead is mostly search keys.
  const fieldMask = [
    'email',
    'details.firstName',
    'memberId',
    ...new Set([...needs.flat(), ...bars].map(fieldOf)),
  ];

  function subscriberIn(lead: DocumentSnapshot): Subscriber[] {
    const has = (trait: string): boolean => lead.get(fieldOf(trait)) === true;
    if (!needs.every((traits) => traits.some(has)) || bars.some(has)) return [];
    const { email, memberId, details } = lead.data() as Subscriber & { details?: { firstName?: string } };
    return [{ id: lead.id, email, memberId, firstName: details?.firstName }];
  }

  const inOrder = leadsWith(db, needs)
    .select(...fieldMask)
    .orderBy(FieldPath.documentId())
    .limit(size);
  const { docs } = await (cursor ? inOrder.startAfter(cursor) : inOrder).get();
  if (waiting.length === 0 || (docs.length > 0 && waiting.length < MOST_WAITING))
    return {
      ids: docs.map(({ id }) => id),
      people: docs.flatMap(subscriberIn),
      isRetry: false,
      isLast: docs.length < size,
    };

  const ids = waiting.slice(0, size);
  const leads = await db.getAll(...ids.map((id) => db.collection(leadRecords.path).doc(id)), { fieldMask });
  return { ids, people: leads.flatMap(subscriberIn), isRetry: true, isLast: docs.length === 0 };
}
