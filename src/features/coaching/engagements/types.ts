import type { Reply } from '#lib/api/types.ts';

export type Engagement = Reply<'GET /api/engagements'>['engagements'][number];
export type Step = Engagement['steps'][number];
export type ClientView = Reply<'GET /api/admin/clients/{id}/engagements'>;

/** How the coach's routes name an engagement. */
interface Whose {
  id: string;
  engagementId: string;
}

export interface CoachFormProps {
  params: Whose;
  engagement: Engagement;
  view: ClientView;
  onSaved: () => void;
}
