import { expect, test } from 'vitest';
import { PRICING } from '../../../tests/support/pricing.ts';
import { offerSchema, readOffer } from './offer.ts';

const stock = {
  pricing: PRICING,
  engagements: [],
  agreements: [],
  courses: [{ id: 'crew', title: 'Leading a Crew' }],
  sessionTypes: [{ id: 'pruning', title: 'Pruning lesson' }],
};
const read = (fields, pricing = PRICING) =>
  readOffer(
    { id: 'it', file: 'it.md', fields: offerSchema.parse({ title: 'It', summary: 'An offer.', ...fields }) },
    { ...stock, pricing },
  );
const SESSIONS = { sessions: 6, validMonths: 6 };

test('an offer reads as people write it', () => {
  const fields = {
    price: '£1,800',
    instalments: 3,
    course: 'leading a crew',
    plan: 'MIND PATH',
    planMonths: 3,
  };
  expect(read({ ...fields, ...SESSIONS, sessionType: 'Pruning Lesson' })).toMatchObject({
    price: 180_000,
    instalments: { count: 3, amount: 60_000 },
    gives: { course: 'crew', plan: 'mind', sessionType: 'pruning' },
  });
  expect(read({ price: 90_000, instalments: 3, ...SESSIONS }, { ...PRICING, currency: 'jpy' })).toMatchObject(
    {
      instalments: { amount: 30_000 },
    },
  );
});

test.for([
  [{}, '"sessions" is needed'],
  [{ sessions: 3 }, '"validMonths" is needed'],
  [{ ...SESSIONS, price: 0 }, '"price" must be more than 0'],
  [{ ...SESSIONS, instalments: 3 }, 'does not divide into 3'],
  [{ ...SESSIONS, instalments: 2, instalmentPrice: 40 }, 'come to less than the price'],
  [{ plan: 'mind' }, '"planMonths" is needed'],
  [{ course: 'Leading a cow' }, 'Leading a Crew'],
  [{ ...SESSIONS, event: 'Harvest' }, '"event" is sold alone'],
])('%j is refused, naming the cause', ([fields, cause]) => {
  expect(() => read({ price: 100, ...fields })).toThrow(cause);
});
