import { readFile } from 'node:fs/promises';
import { unfold } from '../../support/app.ts';
import { demo, expect, openAs, settled, test } from '../../support/browser.ts';
import { watchListening } from '../../support/listening.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../../support/page-checks.ts';

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
const tab = (page, name) => page.getByRole('tab', { name, exact: true }).click();
const card = (page, name) => page.getByRole('region', { name, exact: true });

async function say(page, text) {
  await page.getByRole('textbox', { name: 'Write a message' }).fill(text);
  await page.keyboard.press('Enter');
}

async function downloaded(page, scope, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(scope, button)]);
  return readFile(await file.path(), 'utf8');
}

test('a member and their coach go through a week together', async ({ page, member, browser, request }) => {
  test.setTimeout(480_000);
  // A new member's coach is the owner.
  const coach = await (await browser.newContext()).newPage();
  await openAs(coach, demo('owner'));
  await page.setViewportSize({ width: 360, height: 800 });
  const openClient = (name) => coach.goto(`/admin/clients?id=${member.id}&tab=${name}`);
  const nextDay = () => request.post('/__local/clock', { data: { advanceDays: 1 } });

  /** For what other browser tests already do by hand. */
  async function api(method, path, data) {
    const headers = { Authorization: `Bearer ${member.token}` };
    const reply = await request.fetch(`/api/${path}`, { method, data, headers });
    expect(reply.status(), path).toBe(200);
    return reply.json();
  }

  async function checkIn(level) {
    const { today } = await api('GET', 'practice/today');
    const answers = { sleep: level, energy: level, stress: 3, focus: 3, satisfaction: 3 };
    await api('PUT', `check-ins/${today}`, { ...answers, consent: true });
  }

  async function endAGoodDay() {
    await checkIn(4);
    const { today, activities } = await api('GET', 'practice/today');
    for (const { id } of activities)
      await api('PATCH', `practice/days/${today}/activities/${id}`, { completed: true });
    await nextDay();
  }

  async function writeInJournal(text) {
    await page.goto('/kokoro?tab=journal');
    await page.getByLabel('Heart entry').fill(text);
    await expect(page.getByRole('status').getByText('Saved', { exact: true })).toBeVisible();
  }

  async function expectSound() {
    await settled(page);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  }

  await test.step('day 1: they talk live, and the coach sets an action', async () => {
    const listeners = await Promise.all([page, coach].map(watchListening));
    await page.goto('/coach?tab=messages');
    await openClient('messages');
    await expect(coach.getByText('You have not written to each other yet')).toBeVisible();
    for (const untilListening of listeners) await untilListening();
    await say(page, 'I undercharge.');
    await expect(coach.getByRole('log')).toContainText('I undercharge.');
    await say(coach, 'Then we start there.');
    await expect(page.getByRole('log')).toContainText('Then we start there.');
    await tab(coach, 'Overview');
    await coach.getByLabel('New action').fill('Quote the higher fee');
    await press(coach, 'Assign');
    await expect(card(coach, 'Assigned actions').getByRole('listitem')).toContainText('Quote the higher fee');
    await endAGoodDay();
  });

  await test.step('day 2: the action is ticked, and one entry is shared', async () => {
    await page.goto('/dashboard');
    await Promise.all([
      page.waitForResponse('**/api/coaching/actions/*'),
      page.getByRole('checkbox', { name: 'Quote the higher fee' }).click(),
    ]);
    await writeInJournal('I quoted Priya £4,000, and the pricing held.');
    await Promise.all([
      page.waitForResponse(
        (reply) => reply.url().includes('/api/shares/') && reply.request().method() === 'PUT',
      ),
      page.getByLabel('Share with my coach').click(),
    ]);
    await endAGoodDay();
  });

  await test.step('day 3: another entry stays private', async () => {
    await writeInJournal('My pricing was never about money, because it was about fear.');
    await openClient('shared');
    await expect(coach.getByText('the pricing held')).toBeVisible();
    await expect(coach.getByText('about fear')).toBeHidden();
    await endAGoodDay();
  });

  await test.step('day 4: a session is approved and booked', async () => {
    await page.goto('/coach');
    await press(page, 'Ask for approval');
    await expect(page.getByText('We have your request')).toBeVisible();
    await coach.goto('/admin/programme?tab=trials');
    await press(coach.getByRole('row', { name: member.email }), 'Approve');
    await expect(coach.getByText('is approved')).toBeVisible();
    await page.reload();
    await press(page, 'Book a session');
    await press(page, 'Later days');
    await page.getByRole('group', { name: 'Time' }).getByRole('button').last().click();
    await press(page, 'Book this time');
    await expect(card(page, 'Coming up')).toContainText('Coaching session');
    await endAGoodDay();
  });

  await test.step('day 5: the entries become a post, and its link fills in the assessment', async () => {
    await page.goto('/public-voice');
    await page.getByRole('checkbox', { name: /Priya/ }).click();
    await page.getByRole('checkbox', { name: /fear/ }).click();
    await press(page, 'Lesson');
    await expect(card(page, 'Choose a structure')).toContainText(/about fear\.\s+I quoted Priya/);
    await expectSound();
    await press(page, 'Edit this draft');
    const flags = card(page, 'Check before posting');
    await expect(flags.getByRole('button')).toHaveText(['Priya', '£4,000']);
    await press(flags, 'Priya');
    await page.keyboard.type('a client');
    await expect(flags.getByRole('button')).toHaveText(['£4,000']);
    await press(page, 'Save draft');
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    await expectSound();
    await press(page, 'I have published it');
    await page.getByLabel('Link', { exact: true }).fill('example.com/pricing');
    await press(page, 'Save link');
    await expect(page.getByText('Link logged')).toBeVisible();

    await page.goto('/brand-score');
    await expect(card(page, 'What you have published')).toContainText('example.com/pricing');
    await page.goto('/brand-assessment');
    await page.getByRole('group', { name: 'Answers' }).getByRole('button').first().press('Enter');
    await expect(page.getByRole('button', { name: 'A little', pressed: true })).toBeVisible();
    await expect(page.getByText('Filled in from your logged links')).toBeVisible();
    await press(page, 'Keep this answer');
    await expect(page.getByText('Rate your longest silence.')).toBeVisible();
    await endAGoodDay();
  });

  await test.step('day 6: a poor night makes the day lighter, and the streak holds', async () => {
    await checkIn(1);
    await page.goto('/daily-practice');
    const ticks = card(page, 'Today').getByRole('checkbox');
    await expect(card(page, 'Today')).toContainText('your sleep was 1 out of 5');
    await expect(ticks).toHaveCount(2);
    await expectSound();
    for (const tick of await ticks.all()) await tick.click();
    await expect(card(page, 'Streak')).toContainText(/Total completed\s*6 days/);
    await nextDay();
  });

  await test.step('day 7: one tap restores the full day', async () => {
    await page.goto('/dashboard');
    await page.getByText('A lighter day', { exact: true }).click();
    await press(page, 'Restore the full day');
    await expect(card(page, 'Daily Practice').getByRole('checkbox')).toHaveCount(3);
  });

  await test.step('the coach sees the brief only as it was approved', async () => {
    await page.goto('/coach?tab=brief');
    await press(page, 'pricing');
    await expect(page.getByText('came up in 2 journal entries')).toBeVisible();
    await press(page, 'Strike: Practice finished on 6 of 6 days.');
    await expect(page.getByRole('button', { name: /^Put back/ })).toBeVisible();
    await expect(page.getByText('Sleep averaged')).toBeVisible();
    await expectSound();
    await openClient('brief');
    await expect(coach.getByText('No brief is approved')).toBeVisible();

    await press(page, 'Approve for my coach');
    await expect(page.getByText('Your coach can read this brief')).toBeVisible();
    await coach.reload();
    await expect(coach.getByRole('tabpanel').getByRole('listitem')).toHaveText([
      /Quote the higher fee”: done on/,
      /came up in 2 journal entries/,
    ]);
    await expectAccessible(coach);
    await coach.getByRole('link', { name: 'Assigned actions' }).click();
    await expect(card(coach, 'Assigned actions').getByText('Quote the higher fee')).toBeInViewport();
    await tab(coach, 'Brief');
    await coach.getByRole('link', { name: 'Shared entry' }).click();
    await expect(coach.getByText('the pricing held')).toBeVisible();
    await page.getByRole('link', { name: 'Actions', exact: true }).click();
    await expect(card(page, 'Actions you have done')).toContainText('Quote the higher fee');
  });

  await test.step('the report claims no return, and is a case study only while they agree', async () => {
    await page.goto('/proof');
    await expect(page.getByText('this report claims no return')).toBeVisible();
    await expect(card(page, 'Recovery')).toContainText('Self-reported');
    await expectSound();
    expect(await downloaded(page, page, 'Download PDF')).toMatch(/^%PDF-/);

    await unfold(page, 'As a case study');
    await press(page, 'Offer my story');
    for (const label of [
      'How to describe you',
      'Headline',
      'Where you started',
      'What you did',
      'Your quote',
    ])
      await page.getByLabel(label).fill('A sample week');
    await page.getByLabel('Finished the daily practice on 6 of 7 days').click();
    await press(page, 'I agree to publication');
    await expect(card(page, 'As a case study')).toContainText('You agreed on');
    await coach.goto('/admin/case-studies');
    await expect(card(coach, 'A sample week')).toContainText('Finished the daily practice');

    await press(page, 'Withdraw consent');
    await press(page, 'Withdraw and delete');
    await expect(page.getByText('Only you can see this report')).toBeVisible();
    await coach.reload();
    await settled(coach);
    await expect(card(coach, 'A sample week')).toBeHidden();
  });

  await coach.context().close();
});
