import { agenda } from './agenda/feature.ts';
import { booking } from './booking/feature.ts';
import { oneToOnes } from './one-to-ones/feature.ts';
import { payToBook } from './pay-to-book/feature.ts';

export const calendarArea = [agenda, booking, oneToOnes, payToBook];
