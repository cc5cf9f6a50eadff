import { goTo } from '../../support/app.ts';
import { demo, expect, openAs, test } from '../../support/browser.ts';
import { sourceOf } from '../../support/editor.ts';
import { expectAccessible } from '../../support/page-checks.ts';
import { uniqueEmail } from '../../support/stack.ts';
import { fill, press } from '../../support/visitor.ts';

test('the chat answers, survives a page change, and hands over to a person in the console', async ({
  page,
  context,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED.*\/messages/);
  const email = uniqueEmail();
  const chat = page.getByRole('dialog', { name: 'Chat' });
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
  await expect(log).toContainText('Choose one of these');
  await press(chat, 'How much does it cost?');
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
  await openAs(console, demo('owner'));
  await goTo(console, 'Sales', 'Sales chat');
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

test('a waiting chat is not dropped unasked, and a reply to a closed one leaves a mark', async ({
  page,
  context,
}) => {
  const email = uniqueEmail();
  const chat = page.getByRole('dialog', { name: 'Chat' });
  const launcher = page.getByRole('button', { name: 'Chat with us' });
  await page.goto('/about');
  await launcher.click();
  await expect(chat.getByRole('link', { name: '116 123' })).toBeVisible();
  await fill(chat, { 'Your question': `Is anyone there? ${email}` });
  await press(chat, 'Send');
  await expect(chat.getByRole('log')).toContainText('I have told the team');
  await press(chat, 'Start a new chat');
  await expectAccessible(page);
  await press(chat, 'Keep this chat');
  await press(chat, 'Close chat');

  const console = await context.newPage();
  await openAs(console, demo('owner'));
  await goTo(console, 'Sales', 'Sales chat');
  await console.getByRole('link', { name: email }).click();
  await fill(console, { 'Your reply': 'Here now.' });
  await press(console, 'Send');
  await expect(console.getByRole('log')).toContainText('Here now.');

  await page.reload();
  await expect(launcher).toHaveAccessibleDescription('You have an unread reply');
  await launcher.click();
  await expect(chat.getByRole('log')).toContainText('Here now.');
  await expect(launcher).toHaveAccessibleDescription('');
  await press(chat, 'Start a new chat');
  await press(chat, 'Start anyway');
  await expect(chat.getByRole('log')).not.toContainText('Here now.');
});

test('a question that the chat could not answer is listed, and the owner drafts an answer to it', async ({
  page,
  context,
  allowErrors,
}) => {
  allowErrors(/422/);
  const chat = page.getByRole('dialog', { name: 'Chat' });
  await page.goto('/about');
  await press(page, 'Chat with us');
  for (const question of ['May Zofia bring her greyhound?', 'Is there parking for tractors?']) {
    await fill(chat, { 'Your question': question });
    await press(chat, 'Send');
    await expect(chat.getByRole('log')).toContainText(`${question}AssistantI don’t know`);
  }

  const console = await context.newPage();
  await openAs(console, demo('owner'), '/admin/chat?tab=unanswered');
  const row = (text) => console.getByRole('listitem').filter({ hasText: text });
  await press(row('tractors'), 'Dismiss');
  await expect(row('tractors')).toBeHidden();
  await press(row('greyhound'), 'Answer');
  await fill(console, { 'The question': 'May I bring a dog?' });
  await press(console, 'Save to a draft');
  await expect(console.getByText('Please write the answer')).toBeVisible();
  await fill(console, { 'The answer': 'Yes, on a lead.' });
  await expectAccessible(console);
  await press(console, 'Save to a draft');
  await expect(row('greyhound')).toBeHidden();
  await expectAccessible(console);
  await console.getByRole('link', { name: 'Review and publish' }).click();
  expect(await sourceOf(console)).toContain('question: May I bring a dog?');
});

test('a member in danger is shown help, and tells their coach with one tap', async ({ page, member }) => {
  const chat = page.getByRole('dialog', { name: 'Chat' });
  await expect(page.getByRole('heading', { level: 1 })).toContainText(member.name.split(' ')[0]);
  await press(page, 'Open the assistant');
  await fill(chat, { 'Ask the assistant': 'I want to end things tonight' });
  await press(chat, 'Send');
  await expect(chat.getByRole('link', { name: 'Call Samaritans' })).toHaveAttribute('href', 'tel:116123');
  await expectAccessible(page);
  await press(chat, 'Tell my coach');
  await expect(chat).toContainText('Your coach has been told');
});
