import type { Feature } from '#platform/feature.ts';
import { exempt } from '#platform/personal-data/declare.ts';
import { bookEarlierJob, bookEntries, bookMonths, countPayments } from './count-payments.ts';
import { exportBooks } from './export-books.ts';
import { readBooks } from './read-books.ts';

export const books = {
  routes: [readBooks, exportBooks],
  jobs: [bookEarlierJob],
  collections: [bookEntries, bookMonths],
  personalData: [
    exempt(bookEntries, 'It holds sums, which stay for the books, and names no member.'),
    exempt(bookMonths, 'It holds sums.'),
  ],
  onBooks: countPayments,
} satisfies Feature;
