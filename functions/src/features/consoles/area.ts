import { books } from './books/feature.ts';
import { dashboard } from './dashboard/feature.ts';
import { feedback } from './feedback/feature.ts';
import { overview } from './overview/feature.ts';
import { search } from './search/feature.ts';
import { stories } from './stories/feature.ts';
import { systemStatus } from './system-status/feature.ts';
import { users } from './users/feature.ts';
import { weeklyReview } from './weekly-review/feature.ts';

export const consolesArea = [
  books,
  dashboard,
  feedback,
  overview,
  search,
  stories,
  systemStatus,
  users,
  weeklyReview,
];
