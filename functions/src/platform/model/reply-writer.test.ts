import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { replyWriter } from './reply-writer.ts';

const restore = (text) => text.replaceAll('[surname]', 'Okafor');
const piece = fc.constantFrom('[surname]', '[sur', 'name]', '[', ']', 'a', ' ', '\n');
const passage = fc.array(piece).map((pieces) => pieces.join(''));

test('however passages are cut into chunks, they come out whole and a blank line apart', async () => {
  await fc.assert(
    fc.property(fc.array(passage), fc.integer({ min: 1, max: 12 }), (passages, size) => {
      let heard = '';
      const writer = replyWriter(restore, (more) => (heard += more));
      for (const text of passages) {
        for (let at = 0; at < text.length; at += size) writer.write(text.slice(at, at + size));
        writer.pause();
      }
      const whole = passages
        .map((text) => restore(text).trim())
        .filter(Boolean)
        .join('\n\n');
      expect([heard, writer.text()]).toEqual([whole, whole]);
    }),
  );
});
