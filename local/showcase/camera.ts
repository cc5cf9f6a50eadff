import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { fromRoot } from '#tooling/root.ts';
import { runTool } from '../run-tool.ts';
import { settle } from './open-screen.ts';

const FRAMES_A_SECOND = 25;
const SCROLL_FRAMES = 30;

export interface Camera {
  scene: (caption: string, act: () => Promise<void>) => Promise<void>;
  hold: (seconds: number) => Promise<void>;
  click: (target: Locator) => Promise<void>;
  scroll: (pixels: number) => Promise<void>;
}

/** Films a page a frame at a time, so that the result is smooth on any machine. It writes `NAME.mp4` and `NAME.vtt`. */
export async function withCamera(
  page: Page,
  name: string,
  direct: (camera: Camera) => Promise<void>,
): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'kokoro-film-'));
  const cues = ['WEBVTT'];
  let frames = 0;
  const timecode = (): string => new Date((1000 * frames) / FRAMES_A_SECOND).toISOString().slice(11, -1);

  async function hold(seconds: number): Promise<void> {
    const picture = await page.screenshot({ type: 'jpeg', quality: 95, animations: 'disabled' });
    for (let count = 0; count < Math.round(seconds * FRAMES_A_SECOND); count++)
      await writeFile(join(folder, `${frames++}.jpg`), picture);
  }

  const camera: Camera = {
    hold,
    async scene(caption, act) {
      const start = timecode();
      await act();
      cues.push(`${start} --> ${timecode()}\n${caption}`);
    },
    async click(target) {
      await target.click();
      await page.waitForTimeout(1500);
      await settle(page);
      await hold(1);
    },
    async scroll(pixels) {
      for (let frame = 1; frame <= SCROLL_FRAMES; frame++) {
        const top = (pixels * (1 - Math.cos((Math.PI * frame) / SCROLL_FRAMES))) / 2;
        await page.evaluate((to) => scrollTo({ top: to, behavior: 'instant' }), top);
        await hold(1 / FRAMES_A_SECOND);
      }
      await hold(2.5);
    },
  };

  try {
    await direct(camera);
    const input = ['-y', '-framerate', String(FRAMES_A_SECOND), '-i', join(folder, '%d.jpg')];
    const output = [
      '-c:v',
      'libx264',
      '-crf',
      '27',
      '-vf',
      'scale=out_range=tv,format=yuv420p',
      '-movflags',
      '+faststart',
      fromRoot(`${name}.mp4`),
    ];
    await runTool('ffmpeg', [...input, ...output], { quiet: true });
    await writeFile(fromRoot(`${name}.vtt`), `${cues.join('\n\n')}\n`);
  } finally {
    await rm(folder, { recursive: true });
  }
}
