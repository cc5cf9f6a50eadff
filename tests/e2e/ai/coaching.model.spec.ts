import { expect, test } from '../../support/browser.ts';
import { calling } from '../../support/model-server.ts';
import { expectAccessible } from '../../support/page-checks.ts';
import { fill, press } from '../../support/visitor.ts';

async function openWithModel(page) {
  await page.goto('/ai-coach?tab=chat');
  await press(page, 'Use the AI model');
  const chat = page.getByRole('region', { name: 'Assistant' });
  async function say(text) {
    await fill(chat, { 'Ask the assistant': text });
    await page.keyboard.press('Enter');
  }
  return { chat, log: chat.getByRole('log'), say };
}

test('a reply streams as safe Markdown and can be stopped, and a memory is kept, reworded and deleted', async ({
  page,
  member,
  model,
}) => {
  const { chat, log, say } = await openWithModel(page);
  model.answer = async function* () {
    yield '**First** [click](/pricing) ![picture](/favicon.svg) <img src=/favicon.svg> <script>alert(1)</script> ';
    await model.requests.at(-1).closed;
  };
  await say(`Zzz, says ${member.name}`);
  await expect(log.locator('strong')).toHaveText('First');
  await expect(chat.getByLabel('Ask the assistant')).toBeEmpty();
  await press(chat, 'Stop the reply');
  await expect(log).toContainText(/click.*<script>alert\(1\)<\/script>.*Stopped/s);
  await expect(log.locator('a, img, script')).toHaveCount(0);
  await expect(chat.getByLabel('Ask the assistant')).toBeFocused();

  const reloaded = Promise.withResolvers();
  model.answer = async function* () {
    yield 'Begun, ';
    yield await reloaded.promise;
  };
  await say('Zzz again');
  await expect(log).toContainText('Begun,');
  await page.reload();
  await expect(log).toContainText('Still answering');
  reloaded.resolve('and finished.');
  await expect(log).toContainText('Begun, and finished.');

  model.answer = calling({ proposeMemory: { text: 'Prefers mornings' } });
  await say('Zzz');
  await expect(chat.getByRole('button', { name: 'Remember' })).toBeInViewport();
  await expectAccessible(page);
  await press(chat, 'Remember');
  await chat.getByRole('link', { name: 'Remembered' }).click();
  await press(page, 'Edit');
  await page.getByRole('textbox', { name: 'Memory' }).fill('Prefers evenings');
  await press(page, 'Save');
  await expect(page.getByRole('listitem').filter({ hasText: 'Prefers evenings' })).toBeVisible();
  await press(page, 'Delete');
  await press(page.getByRole('dialog', { name: 'Delete this memory?' }), 'Delete');
  await expect(page.getByText('Nothing yet.')).toBeVisible();
});

test('a member rehearses a hard conversation aloud, and is debriefed', async ({ page, member, model }) => {
  // A test browser has no microphone or voice, so the browser's two speech services are stood in for.
  await page.addInitScript((transcript) => {
    window.SpeechRecognition = class {
      start() {
        this.onresult({ resultIndex: 0, results: [Object.assign([{ transcript }], { isFinal: true })] });
      }
      stop() {}
    };
    speechSynthesis.speak = ({ text }) => (window.spoken = text);
  }, `The forecast was late, says ${member.name}`);
  const { chat, log } = await openWithModel(page);
  model.answer = () => 'You wanted to see me?';
  await press(chat, 'Rehearse a hard conversation');
  await fill(page, {
    'Who is it with?': 'My finance director',
    'What has happened, and what do you need to say?': 'Three late forecasts',
  });
  await press(page, 'Start the rehearsal');
  await expect(log).toContainText(/as the other person.*You wanted to see me/);

  model.answer = () => 'That is *not* fair.';
  await press(chat, 'Speak');
  await expect.poll(() => page.evaluate(() => window.spoken)).toBe('That is not fair.');
  await expect(log).toContainText('The forecast was late');

  model.answer = () => 'You named the facts.';
  await press(chat, 'End and debrief');
  await expect(log).toContainText('You named the facts.');
  await expect(chat.getByRole('button', { name: 'Speak' })).toBeHidden();
});
