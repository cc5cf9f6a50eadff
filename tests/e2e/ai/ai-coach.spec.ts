import { unfold } from '../../support/app.ts';
import { expect, settled, test } from '../../support/browser.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../../support/page-checks.ts';
import { uniqueEmail } from '../../support/stack.ts';
import { fill, press } from '../../support/visitor.ts';

test('a member makes, edits and follows a plan, asks about it and clears the chat, on a phone', async ({
  page,
  member,
  allowErrors,
}) => {
  test.slow();
  allowErrors(/422/);
  await page.setViewportSize({ width: 360, height: 740 });

  await test.step(`make and edit a plan as ${member.name}`, async () => {
    await page.goto('/dashboard?tab=ai-coaching');
    await page.getByRole('link', { name: 'Your 90-day plan', exact: true }).click();
    await page.getByLabel('What matters most').selectOption('Write a book');
    await page.getByLabel('Time each week').selectOption('1-2 hours');
    await press(page, 'Generate My Plan');
    await press(page, 'Edit plan');
    await fill(page, { Morning: 'Walk the dog' });
    await press(page, 'Save plan');
    await expect(page.getByRole('textbox', { name: 'Morning' })).toHaveAccessibleDescription(
      /Start each line with a time/,
    );
    await fill(page, { Morning: '6.45am Walk the dog' });
    await press(page, 'Save plan');
    await press(page, 'Activate AI Coaching');
    await expect(page.getByText('Day 1 of 90 · Built-in coach')).toBeVisible();
  });

  await test.step('follow it in daily practice', async () => {
    await page.goto('/daily-practice');
    await unfold(page, 'From your plan');
    const saved = page.waitForResponse('**/plan/ticks');
    await page.getByRole('checkbox', { name: '06:45 Walk the dog' }).click();
    await saved;
    await page.goto('/ai-coach?tab=plan');
    await expect(page.getByRole('checkbox', { name: '06:45 Walk the dog' })).toBeChecked();
    await settled(page);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });

  await test.step('ask, come back, and clear', async () => {
    const chat = page.getByRole('dialog', { name: 'Chat' });
    await press(page, 'Open the assistant');
    await fill(chat, { 'Ask the assistant': 'What is in my plan? <b>Now</b>' });
    await page.keyboard.press('Enter');
    await press(chat, 'What is in my 90-day plan?');
    await expect(chat.getByRole('log')).toContainText(
      /<b>Now<\/b>.*Answering: What is in my 90-day plan.*day 1 of “A book under way”/,
    );
    await page.reload();
    await press(page, 'Open the assistant');
    await expect(chat.getByRole('log')).toContainText('A book under way');
    await chat.getByRole('link', { name: 'What it knows' }).click();
    await press(page, 'Clear chat history');
    await press(page, 'Delete all conversations');
    await press(chat, 'Expand chat');
    await expect(chat.getByRole('button', { name: 'Which goal is behind?' })).toBeVisible();
  });
});

test('a member is guided to an action, which is then on Today, with no model', async ({ page, member }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/ai-coach?tab=chat');
  const chat = page.getByRole('region', { name: 'Assistant' });
  await expect(chat.getByRole('button', { name: 'Help me review my week' })).toBeAttached();
  await expect(chat.getByRole('button', { name: /Rehearse/ })).toHaveCount(0);
  await press(chat, 'Help me review my week');
  for (const [step, answer] of [
    `${member.name} hired`,
    'Skip',
    'Walking',
    'Mondays',
    'Ring the chair',
  ].entries()) {
    await expect(chat.getByRole('log')).toContainText(`${step + 1} of 5`);
    await fill(chat, { 'Ask the assistant': answer });
    await page.keyboard.press('Enter');
  }
  await expect(chat.getByRole('log')).toContainText(`Went well: ${member.name} hired`);
  await chat.getByRole('textbox', { name: 'Your action' }).fill('Ring the chair on Monday');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await press(chat, 'Save action');
  await chat.getByRole('link', { name: 'Action saved' }).click();
  await expect(page.getByRole('checkbox', { name: 'Ring the chair on Monday' })).toBeVisible();
});

test('a visitor dictates a question, hears the answer and asks for a call', async ({ page }) => {
  // A test browser has no microphone or voice, so the browser's two speech services are stood in for.
  await page.addInitScript(() => {
    window.SpeechRecognition = class {
      start() {
        this.onresult({
          resultIndex: 0,
          results: [Object.assign([{ transcript: 'How do I run better meetings?' }], { isFinal: true })],
        });
      }
      stop() {}
    };
    speechSynthesis.speak = ({ text }) => (window.spoken = text);
  });
  const chat = page.getByRole('dialog', { name: 'Chat' });
  const openTab = (name) => chat.getByRole('tab', { name }).click();
  await page.goto('/about');
  await press(page, 'Chat with us');
  await expect(chat).toContainText(/Team (online|back)/);
  await press(chat, 'Switch to the brand assistant');
  await openTab('Voice Out');
  await chat.getByRole('checkbox', { name: 'Read each new reply aloud' }).click();
  await openTab('Voice In');
  await press(chat, 'Start recording');
  await press(chat, 'Stop recording');
  await press(chat, 'Send');
  await expect(chat.getByRole('link', { name: 'Meetings that end in a decision' })).toBeVisible();
  await expect.poll(() => page.evaluate(() => window.spoken)).toContain('Meetings that end in a decision');
  await expectAccessible(page);

  await openTab('Voice Out');
  await press(chat, 'Ask for a call');
  await fill(chat, {
    Name: 'Sam Sample',
    Email: uniqueEmail(),
    'Phone number': '07700 900123',
    Topic: 'Meetings',
  });
  await chat
    .getByLabel('Preferred time')
    .fill(`${new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 10)}T10:00`);
  await press(chat, 'Request a call');
  await expect(chat).toContainText('We will call you');
});
