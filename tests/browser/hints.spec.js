import { expect, test } from './support/game.js';

const PUZZLE = 'puzzle=2x4.CD-rr.AC-or.BB-gr&timer=off';

test('a hint points at a clue, tells, then draws, for half the coins', async ({ game, page }) => {
  await game.start(PUZZLE);
  await game.id('hint').click();
  await game.expectValue('coins', 5);
  await expect(page.locator('.clue.lit')).toHaveAttribute('aria-label', /^Row 1/);
  await game.id('hint').click();
  await expect(game.id('explanation')).toContainText('only red dots');
  await expect(page.locator('.mark.crossed')).toHaveCount(0);
  await game.id('hint').click();
  await expect(page.locator('.mark.crossed')).toHaveCount(4);
  await game.answer();
  await game.expectValue('score', 5);
});

test('the player crosses flowers out by pressing or by keys, and a hint finds a wrong cross', async ({ game, page }) => {
  await game.start(PUZZLE);
  await game.id('marks-1').click();
  await expect(game.id('marks-1')).toHaveAttribute('aria-pressed', 'true');
  await game.press('CD');
  for (const key of ['ArrowRight', '1', 'Escape', '2']) await page.keyboard.press(key);
  await expect(game.id('marks-1')).toHaveAccessibleName(/Left: tulip, sunflower$/);
  await game.expectRow('B_');
  await game.id('hint').click();
  await expect(game.id('explanation')).toHaveText('Look at your crosses under place 2.');
});

test('after a wrong answer, "why" shows its dots beside the real ones, then the proof', async ({ game, page }) => {
  await game.start(PUZZLE);
  await game.answer('CC');
  await game.id('why').click();
  await expect(page.locator('.would-be')).toHaveCount(3);
  await expect(page.locator('.clue').first()).toHaveAccessibleName(/with 2 red. Your answer would give it 1 green and 1 red/);
  for (let step = 0; step < 4; step += 1) await game.id('why-on').click();
  await game.expectRow('BA');
  await game.expectValue('result', 'wrong');
});

test('following the hand solves the first puzzle, and it can be stopped and replayed', async ({ game, page }) => {
  await game.start('timer=off');
  // A new player's first puzzle is drawn by chance, and may have more than one place.
  for (let empty = await page.locator('.slot').count(); empty > 0; empty -= 1) {
    await expect(page.locator('.slot:empty')).toHaveCount(empty);
    await page.locator('.pick:has(.hand)').click();
  }
  await page.locator('[data-testid=ok]:has(.hand)').click();
  await game.expectValue('score', 10);
  await game.id('next').click();
  await expect(page.locator('.hand')).toHaveCount(0);
  await game.id('pause').click();
  await game.id('tutorial').click();
  await expect(page.locator('.hand')).toHaveCount(1);
  await game.id('stop-tutorial').click();
  await expect(page.locator('.hand')).toHaveCount(0);
});

test('the speaker uses a voice on the device, and is absent without one', async ({ game, page }) => {
  await page.addInitScript(() => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ lang: 'en-US', localService: false }, { lang: 'nl-NL', localService: true }];
    speechSynthesis.speak = ({ text, voice }) => window.spoken.push([voice.lang, text]);
  });
  await game.start(PUZZLE);
  await expect(game.id('speak')).toHaveCount(0);
  await game.open(`${PUZZLE}&lang=nl`);
  await game.id('hint').click();
  await game.id('speak').click();
  await expect.poll(() => page.evaluate(() => window.spoken)).toEqual([['nl-NL', 'Kijk naar rij 1.']]);
});

test('a link sets the level', async ({ game }) => {
  await game.start('level=23');
  await expect(game.id('board')).toHaveAttribute('data-level', '23');
});
