import type { Part } from '#domain/site/parts.ts';
import type { Attention } from './attention.ts';
import type { BookingCheck } from './before-booking.ts';
import type { BooksReaction } from './books-events.ts';
import type { Route } from './http/route.ts';
import type { Job } from './jobs/job.ts';
import type { MemberReactions } from './member-events.ts';
import type { PersonalData } from './personal-data/declare.ts';
import type { SaleCheck, SaleReactions } from './sale-events.ts';
import type { Collection } from './store/collection.ts';
import type { StoryReaction } from './story-events.ts';

/** All that one feature adds to the back end. The app, the job runner and the test gates work from this. */
export interface Feature extends SaleReactions {
  /** While this part is turned off, the feature has no routes and does nothing by itself. Its data stays, to be exported and erased. */
  part?: Part;
  routes: Route[];
  jobs?: Job[];
  collections?: Collection[];
  /** An entry for each top-level collection. A subcollection goes with its parent unless it has its own. */
  personalData?: PersonalData[];
  onMember?: MemberReactions;
  onBooks?: BooksReaction;
  onStory?: StoryReaction;
  checkSale?: SaleCheck;
  checkBooking?: BookingCheck;
  attention?: Attention[];
}
