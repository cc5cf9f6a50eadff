import { expect, test } from 'vitest';
import { openContent } from '#domain/catalogue/open-content.ts';
import { readContentFile } from './read-content.ts';
import { readCourses } from './read-courses.ts';
import { readOffers } from './read-offers.ts';

function offersWith(edit) {
  const textOf = (file) => (file === 'content/booking.yaml' ? edit(readContentFile(file)) : readContentFile(file));
  const content = openContent(textOf, { samples: true });
  return readOffers(content, readCourses(content.facts), { samples: true }).map(({ offer }) => offer);
}

test('an offer can be for one type of session, and stops the build once that type has gone', () => {
  expect(offersWith((text) => text).map(({ gives }) => gives.sessionType)).toContain('survey');
  expect(() => offersWith((text) => text.replace('id: survey', 'id: visit'))).toThrow(
    'content/offers/two-surveys.md: "sessionType" must be Coaching session, Pruning lesson, Orchard survey or Quick check.',
  );
});
