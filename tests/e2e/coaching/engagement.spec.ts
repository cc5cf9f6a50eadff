import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extractText } from 'unpdf';
import { daysBetween } from '#domain/time/calendar.ts';
import { unfold } from '../../support/app.ts';
import { demo, expect, nthMail, openAs, settled, test } from '../../support/browser.ts';
import { callAs } from '../../support/call-as.ts';
import { seatAtACompany } from '../../support/company-seat.ts';
import { expectAccessible } from '../../support/page-checks.ts';
import { askFour, giveFeedback } from '../../support/three-sixty-pages.ts';
import { fill } from '../../support/visitor.ts';

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const follow = (within, name) => within.getByRole('link', { name }).click();
const card = (page, name) => page.getByRole('region', { name });
const main = (page) => page.getByRole('main');

async function sign(page, name) {
  await page.getByLabel('Type your full name to sign').fill(name);
  await press(page, 'Sign the agreement');
  await expect(card(page, 'Signatures')).toContainText(name);
}

async function downloaded(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFile(await file.path());
}

async function pdfText(page) {
  const bytes = new Uint8Array(await downloaded(page, 'Download PDF'));
  return (await extractText(bytes, { mergePages: true })).text;
}

/** All that the API has told a page, as it is told. */
function told(page) {
  const bodies = [];
  page.on('response', (reply) => reply.url().includes('/api/') && bodies.push(reply.text().catch(() => '')));
  return async () => (await Promise.all(bodies)).join();
}

test('a client, their coach, four colleagues and a sponsor go through three months', async ({
  page,
  browser,
  request,
}) => {
  test.setTimeout(480_000);
  const people = await seatAtACompany(request);
  const [coach, sponsor, colleague] = await Promise.all([1, 2, 3].map(() => browser.newPage()));
  const heard = {
    client: told(page),
    coach: told(coach),
    sponsor: told(sponsor),
    colleague: told(colleague),
  };
  const daysPass = (advanceDays) => request.post('/__local/clock', { data: { advanceDays } });
  const clientPage = `/admin/clients?id=${people.client.id}`;
  const asCoach = (method, path, data) =>
    callAs(request, demo('owner'), method, `admin/clients/${people.client.id}${path}`, data);
  async function openStep(title) {
    await page.goto('/engagement');
    await follow(card(page, 'To do now'), title);
  }
  async function closeRound() {
    await page.reload();
    await press(page, 'Close and make the report');
    await press(page.getByRole('dialog'), 'Close and make the report');
  }

  await test.step('day 0: the coach starts it, and all three sign', async () => {
    await openAs(coach, demo('owner'), `${clientPage}&tab=engagement`);
    await press(coach, 'Start an engagement');
    await expectAccessible(coach);
    await press(coach, 'Start');
    await press(coach, 'Add a goal');
    await coach.getByRole('textbox', { name: 'The goal' }).fill('MARKER-goal');
    await press(coach, 'Save');
    await expect(card(coach, 'Goals').getByRole('listitem')).toContainText('MARKER-goal');

    await page.setViewportSize({ width: 390, height: 844 });
    await openAs(page, people.client, '/dashboard');
    await follow(page, /Orchard agreement/);
    await expect(page.getByText('Sample Mill pays for them.')).toBeVisible();
    await expectAccessible(page);
    await sign(page, 'سارة Sample');

    await coach.goto('/admin/clients');
    await follow(coach, /Sara Sample.*Waiting for your signature/);
    await follow(coach, /Orchard agreement Waiting for your signature/);
    await sign(coach, 'Sample Coach');
    await openAs(sponsor, people.sponsor, '/sponsor');
    await follow(sponsor, /Waiting for your signature/);
    await sign(sponsor, 'Łukasz Sample');
    await expectAccessible(sponsor);
    expect(await pdfText(page)).toMatch(/Sample Coach.*Łukasz Sample/s);
  });

  await test.step('day 8: the intake is overdue on the desk, until it is sent', async () => {
    await openStep('About your orchard');
    await Promise.all([
      page.waitForResponse(/answers\/why/),
      page.getByLabel('Why now?').fill('MARKER-intake'),
    ]);
    await daysPass(8);
    await coach.goto('/admin/clients');
    const late = card(coach, 'Who needs me today').getByRole('link', {
      name: /Sara Sample.*About your orchard/,
    });
    await expect(late).toBeVisible();
    expect(await heard.coach()).not.toContain('MARKER-intake');

    await page.reload();
    await page.getByRole('radio', { name: /^2/ }).check();
    await expectAccessible(page);
    await press(page, 'Send to my coach');
    await page.waitForURL('/engagement');
    await late.click();
    await unfold(coach, 'Answers');
    await follow(card(coach, 'Answers'), /About your orchard/);
    await expect(main(coach)).toContainText('MARKER-intake');
  });

  await test.step('week 2: four colleagues give feedback, one of them once reminded', async () => {
    await openStep('What the crew sees');
    const [manager, first, second, slow] = await askFour(page);
    await giveFeedback(colleague, manager, 2, 'Singing <b>loudly</b>');
    await giveFeedback(colleague, first, 3, 'MARKER-comment');
    await giveFeedback(colleague, second, 3);
    await daysPass(5);
    expect((await nthMail(request, slow.email, 2)).subject).toMatch(/^Reminder/);
    await giveFeedback(colleague, slow, 3);
    expect(await heard.client()).not.toContain('MARKER-comment');
    await closeRound();
    await expect(card(page, 'By theme')).toContainText(/Care\s*You 5\.0\s*Others 3\.0\s*Manager 2\.0/);
    await expect(page.getByText('Singing <b>loudly</b>')).toBeAttached();
    await expectAccessible(page);
  });

  await test.step('week 3: a session, with its answers, file, notes, recap and action', async () => {
    const { slots } = await asCoach('GET', '/session-slots');
    await asCoach('PUT', `/sessions/${randomUUID()}`, { start: slots[0].start });
    // Its questions open three days before it, and the first free time can be beyond a weekend.
    const { today } = await asCoach('GET', '');
    await daysPass(Math.max(0, daysBetween(today, slots[0].start.slice(0, 10)) - 2));
    await page.goto('/coach');
    await card(page, 'Coming up').getByRole('link').first().click();
    await page.getByLabel('Which row shall we walk?').fill('MARKER-before');
    await press(page, 'Send to my coach');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'MARKER-file.txt', mimeType: 'text/plain', buffer: Buffer.from('Row by row') });
    await expect(page.getByRole('button', { name: 'Download MARKER-file.txt' })).toBeVisible();
    await expectAccessible(page);

    await daysPass(7);
    await coach.goto(clientPage);
    await card(coach, 'Past sessions').getByRole('link').first().click();
    await press(coach, 'Attended');
    await expect(card(coach, 'Their answers')).toContainText('MARKER-before');
    expect(String(await downloaded(coach, 'Download MARKER-file.txt'))).toBe('Row by row');
    for (const [label, text, button, said] of [
      ['Your notes on this session', 'MARKER-note', 'Save notes', 'Notes saved'],
      ['What they should take away', 'MARKER-recap', 'Share the recap', 'Recap shared'],
      ['New action', 'Prune the pear', 'Assign', 'Prune the pear'],
    ]) {
      await coach.getByLabel(label).fill(text);
      await press(coach, button);
      await expect(coach.getByText(said)).toBeVisible();
    }
    await expectAccessible(coach);
    await page.reload();
    await expect(main(page)).toContainText(/MARKER-recap.*Prune the pear/);
    await page.goto('/engagement');
    await expect(card(page, 'To do now')).toContainText('Count the blossom');
  });

  await test.step('week 11: a second round is set against the first', async () => {
    await daysPass(51);
    await openStep('What the crew sees');
    for (const rater of await askFour(page)) await giveFeedback(colleague, rater, 4);
    await closeRound();
    await expect(card(page, 'By theme')).toContainText(/Others 4\.0 \(\+1\.0\)\s*Manager 4\.0 \(\+2\.0\)/);
  });

  await test.step('week 13: the sponsor reads only the words that the client approves', async () => {
    await daysPass(14);
    await coach.goto(`${clientPage}&tab=engagement`);
    await press(coach, 'Draft the report');
    await coach.getByLabel('Goals agreed').fill('Share the ladders');
    await coach.getByLabel('Progress on them').fill('MARKER-draft');
    await press(coach, 'Send for approval');
    await expect(coach.getByText('is waiting for their approval')).toBeVisible();
    await expectAccessible(coach);
    await sponsor.goto('/sponsor');
    await follow(sponsor, 'Report: Sara Sample');
    await expect(sponsor.getByText('No goals or progress are shown')).toBeVisible();

    await page.goto('/engagement');
    await follow(page, /draft is waiting for you/);
    await expect(page.getByLabel('Progress on them')).toHaveValue('MARKER-draft');
    await expectAccessible(page);
    await page.getByLabel('Progress on them').fill('Steady');
    await press(page, 'Approve these words');
    await page.waitForURL('/engagement');
    await sponsor.reload();
    await expect(main(sponsor)).toContainText(/Share the ladders.*Steady/);
    await expectAccessible(sponsor);
    const report = await pdfText(sponsor);
    expect(report).toMatch(/Share the ladders.*Steady/s);
    expect(report).not.toContain('MARKER');

    await follow(page, /the words that you approved/);
    await press(page, 'Withdraw my words');
    await page.waitForURL('/engagement');
    await sponsor.reload();
    await expect(sponsor.getByText('No goals or progress are shown')).toBeVisible();
  });

  await test.step('the end: a review, a testimonial that becomes a draft, and the next offer', async () => {
    await openStep('After the harvest');
    await page.getByRole('radio', { name: /^5/ }).check();
    await press(page, 'Send to my coach');
    await expect(card(page, 'After the harvest')).toContainText('Sent on');
    await press(page, 'Write a testimonial');
    await page.getByRole('textbox', { name: 'Your testimonial' }).fill('A calmer harvest');
    await page.getByLabel('Your rating').selectOption('5');
    await page.getByLabel('The name to show').fill('Sara S.');
    await expectAccessible(page);
    await press(page, 'I agree to publication');
    await expect(card(page, 'A testimonial')).toContainText('Offered');
    await expect(page.getByRole('link', { name: 'See the offer' })).toHaveAttribute(
      'href',
      '/offers/orchard-bundle',
    );
    await expectAccessible(page);

    await coach.reload();
    await expect(card(coach, 'Over time')).toContainText('From 2 to 5');
    await coach.goto('/admin/case-studies?tab=testimonials');
    await press(card(coach, 'Sara S.'), 'Open in the editor');
    await coach.waitForURL(/testimonials\.yaml/);
    await settled(coach);
    await expect(coach.getByText(/A calmer harvest|Sara S\./).first()).toBeVisible();
    await press(page, 'Withdraw consent');
    await press(page, 'Withdraw and delete');
    await expect(card(page, 'A testimonial')).toContainText('Optional');
  });

  await test.step('the coach’s log has the session, and hours entered by hand', async () => {
    await coach.goto('/admin/coaching-log');
    await press(coach, 'Add hours');
    await fill(coach.getByRole('dialog'), {
      'Client’s name': '=Sample',
      'Their email': 'elsewhere@example.com',
      'First day': '2024-03-04',
      'Paid hours': '1,5',
    });
    await press(coach, 'Add to my log');
    await expect(card(coach, 'By client')).toContainText('elsewhere@example.com');
    const log = String(await downloaded(coach, 'Download CSV'));
    expect(log).toContain(`"'=Sample",elsewhere@example.com,Individual,,2024-03-04,2024-03-04,1.5,0`);
    expect(log).toContain(`Sara Sample,${people.client.email},Individual`);
  });

  const mail = await (await request.get('/__local/mail.json')).text();
  expect(mail + (await heard.sponsor()) + (await heard.colleague())).not.toContain('MARKER');
  expect(await heard.client()).toContain('MARKER-comment');
  expect(await heard.client()).not.toContain('MARKER-note');
});
