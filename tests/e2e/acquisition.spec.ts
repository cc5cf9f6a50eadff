import { demo, expect, nthMail, signIn, test } from '../support/browser.ts';
import { linkIn } from '../support/mail-links.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/page-checks.ts';
import { uniqueEmail } from '../support/stack.ts';

async function fill(scope, answers) {
  for (const [name, answer] of Object.entries(answers))
    await scope.getByRole('textbox', { name }).fill(answer);
}

const press = (scope, name) => scope.getByRole('button', { name }).first().click();

async function openLead(page, email) {
  await signIn(page, demo('owner'));
  await page.goto('/admin/leads');
  await page.getByLabel('Address starts with').fill(email.toUpperCase());
  await press(page, 'Find');
  await page.getByRole('row', { name: email }).getByRole('link').click();
  return page.getByRole('region', { name: 'Timeline' });
}

test('one visitor sends every form, gets each email, and is one lead with the campaign that brought them', async ({
  page,
  request,
  allowErrors,
}) => {
  test.slow();
  const email = uniqueEmail();
  const sender = { Name: 'Sample Sender', Email: email };
  const dialog = page.getByRole('dialog');
  let received = 0;
  const nextSubject = async () => (await nthMail(request, email, ++received)).subject;
  await page.goto('/about?utm_source=podcast&utm_campaign=spring-launch');

  await test.step('contact, through a failure', async () => {
    allowErrors(/ERR_FAILED.*\/api\/contact/);
    await page.goto('/contact');
    await fill(page, { ...sender, Subject: 'For my team', Message: 'Do you take groups?' });
    await page.getByLabel('Kind of enquiry').selectOption('pricing');
    await page.route('**/api/contact', (route) => route.abort(), { times: 1 });
    await press(page, 'Send Message');
    await expect(page.getByRole('alert')).toContainText('There was an error submitting');
    await press(page, 'Send Message');
    await expect(page.getByRole('heading', { name: 'Thank you for your message' })).toBeFocused();
    expect(await nextSubject()).toBe('We have your message');
  });

  await test.step('a call back', async () => {
    await press(page, 'Ask for a call');
    await fill(dialog, { ...sender, Phone: '020 7946 0000', Topic: 'Groups' });
    await dialog.getByLabel('Preferred time').fill('2099-03-05T10:30');
    await press(dialog, 'Request a call');
    expect(await nextSubject()).toBe('We have your call-back request');
  });

  await test.step('a guide', async () => {
    await page.goto('/guides');
    await press(page, 'Download Free');
    await fill(dialog, sender);
    const newTab = page.context().waitForEvent('page');
    await press(dialog, 'Send it to me');
    await newTab;
    const file = await request.get(
      await dialog.getByRole('link', { name: 'Download now' }).getAttribute('href'),
    );
    expect((await file.text()).slice(0, 5)).toBe('%PDF-');
    expect(await nextSubject()).toContain('Your guide');
  });

  await test.step('a webinar', async () => {
    await page.goto('/webinars');
    await press(page, 'Register Free');
    await fill(dialog, sender);
    await press(dialog, 'Save my place');
    expect(await nextSubject()).toContain('You are registered');
  });

  await test.step('an affiliate application', async () => {
    await page.goto('/affiliate');
    await fill(page, { ...sender, Website: 'example.com', 'Your audience': 'Founders' });
    await page.getByRole('button', { name: 'Send application' }).scrollIntoViewIfNeeded();
    await press(page, 'Send application');
    expect(await nextSubject()).toBe('We have your affiliate application');
  });

  const timeline = await openLead(page, email);
  await expect(timeline.getByRole('listitem')).toHaveCount(5);
  await expect(timeline).toContainText('Do you take groups?');
  await expect(page.getByRole('region', { name: 'About' })).toContainText(/podcast.*spring-launch/);
  await expectAccessible(page);
});

test('each lead magnet delivers the real thing', async ({ page, request }) => {
  test.slow();
  const email = uniqueEmail();
  const dialog = page.getByRole('dialog');
  async function answerAll(scope) {
    for (const box of await scope.getByRole('textbox').all()) await box.fill('Sample');
    await fill(scope, { Email: email });
  }

  const offers = {
    'Get your free copy': '%PDF-',
    'Get the checklist': '%PDF-',
    'Get the templates': '%PDF-',
    'Request a session': 'What we will cover',
    'Join the masterclass': 'Part five',
  };
  await page.goto('/resources');
  for (const [index, [offer, content]] of Object.entries(offers).entries()) {
    await press(page, offer);
    await answerAll(dialog);
    await press(dialog, /Send it to me|Continue/);
    const path = await dialog.getByRole('link').getAttribute('href');
    await press(dialog, 'Close');
    const link = linkIn(await nthMail(request, email, index + 1), path);
    expect(await (await request.get(link.href)).text()).toContain(content);
  }

  await page.goto('/contact');
  await expect(page.getByRole('textbox', { name: 'Email' })).toHaveValue(email);

  await page.goto('/resources');
  await page.getByRole('link', { name: 'Take the assessment' }).click();
  await press(page, 'See my score');
  await expect(page.getByRole('alert')).toContainText('Still to do: 1, 2, 3');
  await expect(page.getByRole('alert')).toBeInViewport();
  for (const answer of await page.getByRole('radio', { name: 'Usually' }).all()) await answer.check();
  await answerAll(page.getByRole('main'));
  await press(page, 'See my score');
  await expect(page.getByRole('heading', { name: '67 out of 100: Building habits' })).toBeFocused();
  expect((await nthMail(request, email, 6)).text).toContain('67 out of 100');

  await expect((await openLead(page, email)).getByRole('listitem')).toHaveCount(6);
  await page.getByRole('link', { name: 'All leads' }).click();
  await page.getByRole('tab', { name: 'Conversion' }).click();
  await expect(page.getByRole('row', { name: 'Masterclass' })).toContainText('%');
});

test('a mail scanner that opens every link confirms nothing and unsubscribes nobody', async ({
  page,
  request,
}) => {
  const email = uniqueEmail();
  await page.goto('/about');
  const box = page.getByRole('form', { name: 'Newsletter' });
  await fill(box, { 'Your email address': email });
  await press(box, 'Subscribe');
  await expect(box.getByRole('status')).toContainText('Check your inbox');

  const writes = [];
  page.on('request', (sent) => sent.method() !== 'GET' && writes.push(sent.url()));
  const steps = [
    ['confirm', 'Confirm my subscription', 'You are subscribed'],
    ['unsubscribe', 'Unsubscribe', 'You are unsubscribed'],
  ];
  for (const [index, [choice, button, outcome]] of steps.entries()) {
    await page.goto(linkIn(await nthMail(request, email, index + 1), `/newsletter/${choice}`).href, {
      waitUntil: 'networkidle',
    });
    await expect(page.getByRole('button', { name: button })).toBeEnabled();
    expect(writes).toHaveLength(index);
    await press(page, button);
    await expect(page.getByRole('main').getByRole('status')).toContainText(outcome);
  }
  await expect(await openLead(page, email)).toContainText(/Unsubscribed from.*Agreed to.*Asked to join/);
});

test('onboarding survives a reload, recommends a plan and carries into the new account', async ({
  page,
  request,
  allowErrors,
}) => {
  allowErrors(/422.*\/api\/onboarding/);
  const email = uniqueEmail();
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/onboarding');
  await expect(page.getByRole('button', { name: 'Previous' })).toBeDisabled();
  await fill(page, { 'First name': 'Sample', 'Last name': 'Starter', Email: 'mistyped' });
  await press(page, 'Next');
  await page.getByRole('radio', { name: '10+ years' }).check();
  await press(page, 'Next');
  await page.getByRole('checkbox', { name: 'Write a book' }).check();

  await page.reload();
  await expect(page.getByRole('checkbox', { name: 'Write a book' })).toBeChecked();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  for (let step = 3; step < 6; step++) await press(page, 'Next');
  await page.getByRole('radio', { name: 'Under £500' }).check();
  await press(page, 'Complete Assessment');
  await expect(page.getByRole('textbox', { name: 'Email' })).toHaveAccessibleDescription(
    'Please enter a valid email address',
  );
  await fill(page, { Email: email });
  for (let step = 1; step < 6; step++) await press(page, 'Next');
  await press(page, 'Complete Assessment');
  await expect(page.getByRole('heading', { name: 'We recommend Mind Path' })).toBeFocused();
  expect((await nthMail(request, email)).text).toContain('We recommend Mind Path');

  await page.getByRole('link', { name: 'Try Mind Path free' }).click();
  await expect(page.getByRole('textbox', { name: 'Email' })).toHaveValue(email);
  await page.getByRole('textbox', { name: 'Password', exact: true }).fill('a-good-password');
  const carried = page.waitForResponse('**/api/onboarding/answers');
  await press(page, /Start 7-Day/);
  await carried;
  await page.goto('/goals');
  await expect(page.getByRole('region', { name: 'What you told us' })).toContainText('Write a book');
});

test('a member who skipped onboarding is offered it, and can change the answers', async ({
  page,
  member,
}) => {
  await page.getByRole('link', { name: 'Set my goals' }).click();
  await expect(page.getByRole('textbox', { name: 'First name' })).toHaveValue(member.name.split(' ')[0]);
  for (const [role, plan] of [
    ['Designer', 'Heart Path'],
    ['CEO', 'Mind Path'],
  ]) {
    await press(page, 'Next');
    await fill(page, { Role: role });
    for (let step = 2; step < 6; step++) await press(page, 'Next');
    await press(page, 'Complete Assessment');
    await expect(page.getByRole('heading', { name: `We recommend ${plan}` })).toBeVisible();
    await press(page, 'Change my answers');
  }
  await page.goto('/dashboard');
  await expect(page.getByRole('heading', { name: /^Welcome/ })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Set my goals' })).toHaveCount(0);
});

test('the chat answers, survives a page change, and hands over to a person in the console', async ({
  page,
  context,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED.*\/messages/);
  const email = uniqueEmail();
  const chat = page.getByRole('dialog', { name: 'Sales chat' });
  const log = chat.getByRole('log');
  await page.goto('/about');
  await press(page, 'Chat with us');
  await page.route('**/messages', (route) => route.abort(), { times: 1 });
  await fill(chat, { 'Your question': 'What will this set me back?' });
  await press(chat, 'Send');
  await expect(chat.getByRole('alert')).toHaveText(
    'I apologize, but I encountered an error. Please try again.',
  );
  await chat.getByRole('textbox').press('Enter');
  await expect(log).toContainText('£297 a month');
  await expectAccessible(page);

  await log.getByRole('link', { name: 'Compare the plans' }).click();
  await page.waitForURL('/pricing');
  await expect(log).toContainText('£297 a month');
  await press(chat, 'Talk to a person');
  await expect(log).toContainText('I have told the team');
  await fill(chat, { 'Your question': email });
  await press(chat, 'Send');
  await expect(log).toContainText('can now reach you');

  const console = await context.newPage();
  await signIn(console, demo('owner'));
  await console.getByRole('link', { name: 'Sales chat' }).click();
  await console.getByRole('link', { name: email }).click();
  await fill(console, { 'Your reply': 'Hello from the team.' });
  await press(console, 'Send');
  await expect(log).toContainText(/has joined the chat.*Hello from the team/, { timeout: 15_000 });
  await expectAccessible(console);
  await console.getByRole('link', { name: 'Open the lead' }).click();
  await expect(console.getByRole('region', { name: 'Timeline' })).toContainText('Chatted about');

  await press(chat, 'Minimise chat');
  await page.reload();
  await expect(chat.getByRole('button', { name: 'Expand chat' })).toBeVisible();
  await press(chat, 'Close chat');
  await expect(chat).toBeHidden();
});

test('a countdown runs to its deadline and then ends', async ({ page }) => {
  await page.clock.install({ time: '2027-03-30T12:00:00Z' });
  await page.goto('/');
  await expect(page.getByRole('timer')).toHaveCount(0);
  // The demo sets no deadline, so the markup for one is added here.
  const markup =
    '<p data-countdown hidden role="timer"><time datetime="2027-03-31T17:30:00+01:00"></time></p>';
  await page.getByRole('main').evaluate((main, html) => main.insertAdjacentHTML('beforeend', html), markup);
  await page.mouse.wheel(0, 400);
  await expect(page.getByRole('timer')).toContainText('1 day, 04:');
  await page.clock.fastForward('29:00:00');
  await expect(page.getByRole('timer')).toHaveCount(0);
});

test('the home page shows real recent events until they are dismissed', async ({ page }) => {
  await page.goto('/');
  await page.mouse.wheel(0, 400);
  await expect(page.getByText(/^Someone /)).toBeVisible();
  await expect(page.getByText(/joined in the last 30 days/)).toBeVisible();
  await press(page, 'Dismiss recent activity');
  await page.reload();
  await page.mouse.wheel(0, 400);
  await expect(page.getByText(/joined in the last 30 days/)).toBeVisible();
  await expect(page.getByText(/^Someone /)).toHaveCount(0);
});
