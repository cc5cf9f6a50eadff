/** Why somebody pauses or leaves. The ids are Stripe's own, so that an answer given in its portal reads alike. */
export const REASONS = {
  unused: 'I am not using it enough',
  too_expensive: 'It costs too much',
  missing_features: 'It lacks something that I need',
  switched_service: 'I have found something else',
  low_quality: 'It was not as good as I hoped',
  other: 'Another reason',
};
export type Reason = keyof typeof REASONS;

export const REASON_IDS = Object.keys(REASONS) as [Reason, ...Reason[]];
