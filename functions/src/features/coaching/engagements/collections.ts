import type { Firestore, Query } from 'firebase-admin/firestore';
import { engagementSchema, type Engagement } from '#domain/coaching/engagements/engagement.ts';
import { defineCollection } from '#platform/store/collection.ts';

export const engagements = defineCollection('members/*/engagements', engagementSchema, [], ({ steps }) => ({
  stepIds: steps.map(({ id }) => id),
}));

export function openEngagements(db: Firestore, memberId: string): Query<Engagement> {
  return engagements.in(db, memberId).where('closedOn', '==', null);
}
