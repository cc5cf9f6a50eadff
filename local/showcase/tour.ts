import type { Page } from '@playwright/test';
import { paths } from '#domain/site/paths.ts';
import { withCamera, type Camera } from './camera.ts';
import { openScreen } from './open-screen.ts';

type Scene = [path: string, caption: string, act: (page: Page, camera: Camera) => Promise<void>];

const SCENES: Scene[] = [
  [
    paths.dashboard,
    'This is a sample member, on day 45. A check-in, a short practice and a line in the journal make the day.',
    async (page, { click, hold }) => {
      const now = page.getByRole('region', { name: 'Now' });
      for (const scale of await now.getByRole('radiogroup').all()) {
        await scale.getByRole('radio', { name: '3' }).check();
        await hold(0.25);
      }
      const finish = now.getByRole('button', { name: /^(Save check-in|Done)$/ });
      while (await finish.isVisible()) await click(finish);
      await hold(1);
    },
  ],
  [
    paths.review,
    'Each week: what you did, what moved, how you slept, and one thing for the next.',
    (_, { scroll }) => scroll(420),
  ],
  [
    `${paths.performance}?tab=trends`,
    'Sleep and recovery come from a Polar watch, or a ten-second check-in.',
    (_, { scroll }) => scroll(620),
  ],
  [
    paths.aiCoach,
    'The coach builds a 90-day plan from your record, and says what each insight rests on.',
    (_, { scroll }) => scroll(520),
  ],
  [
    paths.voice,
    'Journal entries become a draft post, in your own words.',
    async (page, { click, hold }) => {
      for (const index of [0, 1]) await click(page.getByRole('checkbox').nth(index));
      await click(page.getByRole('button', { name: 'List', exact: true }));
      await hold(1.5);
    },
  ],
  [
    paths.coachTab('brief'),
    'Before a session, you choose what your human coach sees.',
    (_, { scroll }) => scroll(300),
  ],
  [
    paths.proof,
    'And at any time, the proof: where you started, against where you are.',
    (_, { scroll }) => scroll(560),
  ],
];

export function recordTour(page: Page): Promise<void> {
  return withCamera(page, 'public/tour/tour', async (camera) => {
    for (const [path, caption, act] of SCENES) {
      await openScreen(page, path);
      await camera.scene(caption, async () => {
        await camera.hold(2);
        await act(page, camera);
      });
    }
  });
}
