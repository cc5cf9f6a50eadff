import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import sharp from 'sharp';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fromRoot, ROOT } from '../root.ts';
import { preparePhoto } from './prepare-photo.ts';

let folder;
beforeEach(() => {
  mkdirSync(fromRoot('.cache'), { recursive: true });
  folder = mkdtempSync(fromRoot('.cache', 'photo-test-'));
  mkdirSync(join(folder, 'Images'));
  vi.stubEnv('KOKORO_CONTENT', relative(ROOT, folder));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

const prepare = (name) => preparePhoto({ namedIn: 'content/founder.yaml', name, shape: 'portrait' });
const save = (name, bytes) => writeFileSync(join(folder, 'Images', name), bytes);
const plain = (width, height, background) => sharp({ create: { width, height, channels: 3, background } });

test('a phone’s photograph is turned upright and loses its location', async () => {
  const redOnTheLeft = plain(200, 200, 'blue').composite([
    { input: await plain(100, 200, 'red').png().toBuffer(), left: 0, top: 0 },
  ]);
  const exif = { IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } };
  save('a.jpg', await redOnTheLeft.withExif(exif).withMetadata({ orientation: 6 }).jpeg().toBuffer());
  expect((await sharp(join(folder, 'Images/a.jpg')).metadata()).exif).toBeDefined();

  const copy = sharp(readFileSync(await prepare('Images/a.jpg')));
  const { exif: kept, width, height } = await copy.metadata();
  expect([kept, width, height]).toEqual([undefined, 900, 900]);
  const [red, , blue] = await copy.extract({ left: 850, top: 50, width: 1, height: 1 }).raw().toBuffer();
  expect(red - blue, 'red at the top right').toBeGreaterThan(200);
});

test.for([
  ['IMG_0042.JPG', 'images/img_0042.jpg'],
  ['Zoe\u0308 #1 (100%).png', './Images/Zoë #1 (100%).png'],
  ['my photo.webp', '/content/images/my%20photo.webp'],
  ['山田.jpeg', 'Images\\山田.jpeg'],
])('a file saved as %s is found as %s', async ([saved, written]) => {
  save(saved, await plain(3, 2, 'teal').png().toBuffer());
  expect((await sharp(readFileSync(await prepare(written))).metadata()).width).toBe(900);
});

test('a missing, cut-off, unreadable or oversized picture is an error that names it', async () => {
  const noise = { type: 'gaussian', mean: 128, sigma: 30 };
  const whole = await sharp({ create: { width: 300, height: 300, channels: 3, noise } }).jpeg().toBuffer();
  save('half.jpg', whole.subarray(0, whole.length / 2));
  save('words.jpg', 'Not a picture');
  save('huge.jpg', Buffer.concat([whole, Buffer.alloc(25 * 2 ** 20)]));
  for (const [name, message] of Object.entries({
    'Images/lost.jpg': 'content/founder.yaml: there is no picture at content/Images/lost.jpg',
    Images: 'there is no picture at content/Images',
    'Images/half.jpg': 'content/Images/half.jpg cannot be read as a picture',
    'Images/words.jpg': 'content/Images/words.jpg cannot be read as a picture',
    'Images/huge.jpg': 'content/Images/huge.jpg is over 25 MB',
  }))
    await expect(prepare(name)).rejects.toThrow(message);
});
