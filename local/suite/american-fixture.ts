import { cpSync, rmSync } from 'node:fs';
import { fromRoot } from '#tooling/root.ts';
import { readPlan } from '../init/answers.js';
import { writeContent } from '../init/write-content.js';
import { AMERICAN_FIXTURE, FIXTURE } from './fixture.ts';

const PLANS = ['Foundations: $250 a month', 'Executive: $1,500 a month or $15,000 a year, 2 sessions'];

/** What `kokoro init` gives a made-up coach in Chicago, and then what that coach adds. */
export function writeAmericanFixture(): void {
  const folder = fromRoot(AMERICAN_FIXTURE);
  const answers = {
    name: 'Sample Lakeshore',
    country: 'US',
    timeZone: 'America/Chicago',
    currency: 'USD',
    colour: '#0F5C6E',
    plans: PLANS.map((plan) => readPlan(plan, 'USD', [])),
  };
  rmSync(folder, { recursive: true, force: true });
  writeContent(folder, answers, { example: fromRoot(FIXTURE), today: '2026-01-05' });
  cpSync(fromRoot('tests/fixture/american'), folder, { recursive: true });
}
