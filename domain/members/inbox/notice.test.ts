import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { NOTICES_KEPT, withNotice } from './notice.ts';

const notices = fc
  .uniqueArray(fc.record({ key: fc.nat(70).map(String), at: fc.nat(10_000) }), {
    selector: ({ at }) => at,
    size: 'large',
  })
  .map((all) =>
    all.map(({ key, at }) => ({
      key,
      at: new Date(at),
      title: 'News',
      quotes: null,
      email: 'daily',
      seen: false,
    })),
  );

test('whatever order news arrives in, and however often, the inbox holds the latest of each, newest first', async () => {
  await fc.assert(
    fc.property(notices, (all) => {
      const inbox = all.reduce(withNotice, []);
      expect([...all.toReversed(), ...all].reduce(withNotice, [])).toEqual(inbox);
      expect(new Set(inbox.map(({ key }) => key)).size).toBe(inbox.length);
      expect(inbox.length).toBeLessThanOrEqual(NOTICES_KEPT);
      expect(inbox).toEqual(inbox.toSorted((a, b) => b.at - a.at));
    }),
  );
});
