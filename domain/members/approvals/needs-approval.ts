import { offers } from '#domain/site/offered.ts';

/** What somebody on trial cannot do until staff say yes. */
export const NEEDS_APPROVAL = offers('mastermind')
  ? { things: 'masterminds and one-to-one sessions', acts: ['join a mastermind', 'book a one-to-one'] }
  : { things: 'one-to-one sessions', acts: ['book a one-to-one'] };
