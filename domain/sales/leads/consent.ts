/** From the weakest to the strongest. Only `subscribed` is sent marketing. */
export const CONSENTS = ['none', 'subscribed', 'bounced', 'unsubscribed', 'complained'] as const;
export type Consent = (typeof CONSENTS)[number];

/** What a file or a mail service says can only make the state stronger. The person alone can weaken it. */
export function strongerConsent(one: Consent, other: Consent): Consent {
  return CONSENTS.indexOf(other) > CONSENTS.indexOf(one) ? other : one;
}

export const CONSENT_WORDS: Record<Consent, { label: string; meaning: string }> = {
  none: { label: 'Not agreed', meaning: 'They get no marketing email until they ask for it and confirm.' },
  subscribed: { label: 'Confirmed opt-in', meaning: 'They can be sent marketing email.' },
  bounced: {
    label: 'Bounced',
    meaning:
      'Their mail server said that this address does not take email, so it gets no marketing. That changes only if they subscribe again and confirm.',
  },
  unsubscribed: {
    label: 'Unsubscribed',
    meaning: 'They asked for no more marketing email. Only they can undo that, by subscribing again.',
  },
  complained: {
    label: 'Marked as spam',
    meaning:
      'They reported one of your emails as spam, so they get no marketing. Only they can undo that, by subscribing again.',
  },
};

/** The source of a choice that the person made here. */
export const THIS_SITE = 'This site';
