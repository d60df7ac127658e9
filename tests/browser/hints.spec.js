import { readFileSync } from 'node:fs';

import { expectAccessible } from './support/axe.js';
import { expect, test } from './support/game.js';

const PUZZLE = 'puzzle=2x4.CD-rr.AC-or&timer=off';

test('a hint asks about a clue, tells, then draws, for half the coins', async ({ game, page }) => {
  await game.start(PUZZLE);
  await game.id('hint').click();
  await game.expectValue('coins', 5);
  await expect(page.locator('.clue.lit')).toHaveAttribute('aria-label', /^Row 1/);
  await game.id('choice-A').click();
  await expect(game.id('explanation')).toContainText('Try another.');
  await expectAccessible(page);
  await game.id('choice-D').click();
  await expect(game.id('explanation')).toHaveText('Yes! Row 1 has only red dots.');
  await expect(page.locator('.tie[data-colour=red]')).toHaveCount(2);
  await expect(page.locator('.mark.crossed')).toHaveCount(0);
  await game.id('hint').click();
  await expect(page.locator('.mark.crossed')).toHaveCount(4);
  await expect(game.id('tray-out')).toHaveAccessibleName('Not in the answer: a bluebell and a daisy');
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
  await expect(page.locator('.would-be')).toHaveCount(2);
  await expect(page.locator('.clue').first()).toHaveAccessibleName(/with 2 red. Your answer would give it 1 green and 1 red/);
  for (let step = 0; step < 3; step += 1) await game.id('why-on').click();
  await game.expectRow('BA');
  await game.expectValue('result', 'wrong');
});

test('the hand shows the answer when asked, for no coins, and can be stopped', async ({ game, page }) => {
  await game.start('timer=off&level=2');
  await game.visit('pause', 'tutorial');
  for (let empty = await page.locator('.slot').count(); empty > 0; empty -= 1) {
    await expect(page.locator('.slot:empty')).toHaveCount(empty);
    await page.locator('.pick:has(.hand)').click();
  }
  await page.locator('[data-testid=ok]:has(.hand)').click();
  await game.expectValue('result', 'right');
  await game.expectValue('score', 0);
  await game.id('next').click();
  await expect(page.locator('.hand')).toHaveCount(0);
  await game.id('pause').click();
  await game.id('tutorial').click();
  await expect(page.locator('.hand')).toHaveCount(1);
  await game.id('stop-tutorial').click();
  await expect(page.locator('.hand')).toHaveCount(0);
});

test('the speaker uses a voice on the device, and is absent without one, and stops at a pause', async ({ game, page }) => {
  await page.addInitScript(() => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [['Web', 'en-US', false], ['Ellen', 'nl-BE', true], ['Xander', 'nl-NL', true]]
      .map(([name, lang, localService]) => ({ name, lang, localService }));
    speechSynthesis.cancel = () => window.spoken.splice(0);
    speechSynthesis.speak = ({ text, voice }) => window.spoken.push([voice.lang, text]);
  });
  await game.start(PUZZLE);
  await expect(game.id('speak')).toHaveCount(0);
  await game.open(`${PUZZLE}&lang=nl`);
  await game.id('hint').click();
  await game.id('speak').click();
  await expect.poll(() => page.evaluate(() => window.spoken)).toEqual([['nl-NL', 'Kijk naar rij 1. Welke bloem valt af?']]);
  await game.id('pause').click();
  expect(await page.evaluate(() => window.spoken)).toEqual([]);
});

test('a link sets the level', async ({ game }) => {
  await game.start('level=23');
  await expect(game.id('board')).toHaveAttribute('data-level', '23');
});

test('a line runs from the middle of its flower to the middle of its dot, and compared rows stand together', async ({ game, page }) => {
  await game.start('puzzle=3x5.ABC-orr.CDD-grr.BAE-ggr&timer=off');
  await game.visit('hint', 'hint');
  await expect(page.locator('.clue .number')).toHaveText(['1', '3', '2']);
  const misses = await page.locator('.clue.tied').first().evaluate((row) => {
    const middle = (element) => element.getBoundingClientRect().x + element.getBoundingClientRect().width / 2;
    const [before, after] = ['::before', '::after'].map((half) => parseFloat(getComputedStyle(row.querySelector('.tie'), half).width));
    const sign = row.querySelector('.sign');
    const column = middle(sign) - parseFloat(getComputedStyle(row).gridTemplateColumns.split(' ').at(-1)) / 2;
    return [column - before - middle(row.querySelector('.flower.lit')), column + after - middle(sign.querySelectorAll('.dot')[1])];
  });
  expect(Math.max(...misses.map(Math.abs))).toBeLessThan(5);
});

test('the player fills the tray by pressing or by keys, and a hint starts from it', async ({ game, page }) => {
  await game.start(PUZZLE);
  await game.id('tray-out').click();
  await game.press('CD');
  for (const key of ['ArrowLeft', '1', 'Escape']) await page.keyboard.press(key);
  await page.reload();
  await expect(game.id('tray-in')).toHaveAccessibleName('In the answer: a tulip');
  await game.id('hint').click();
  await expect(game.id('explanation')).toContainText('Look at row 2.');
});

test('choosing by keyboard leaves the focus in the game', async ({ game, page }) => {
  await game.start(PUZZLE);
  await game.id('hint').click();
  await game.id('choice-C').press('Enter');
  await page.keyboard.press('h');
  await expect(game.id('explanation')).toHaveText('So there is no bluebell and no daisy.');
});

/** A clock that jumps at every look, so that each slice of work is over at once. */
const hurryTheClock = (page) => page.addInitScript(() => {
  const now = performance.now.bind(performance);
  let ahead = 0;
  performance.now = () => now() + (window.isHurried ? (ahead += 10) : ahead);
});

for (const file of ['index.html', 'petalogic.html']) {
  test(`long work in ${file} shows its progress, and can be cancelled and asked for again`, async ({ game, page }) => {
    const puzzle = readFileSync(new URL('../golden/6x10e-64-clues.txt', import.meta.url), 'utf8').trim();
    await hurryTheClock(page);
    for (const [query, before, press, result] of [['board=6x10', [], 'start', 'board'], [`puzzle=${puzzle}`, ['start', 'skip'], 'why', 'explanation']]) {
      await page.goto(`${game.origin}/${file}?timer=off&${query}`);
      await game.visit(...before);
      await page.evaluate(() => { window.isHurried = true; });
      await game.id(press).click();
      await expect(game.id('working').getByRole('progressbar')).toBeAttached();
      await game.id('cancel').dispatchEvent('click');
      await expect(game.id('working')).toHaveCount(0);
      await expect(game.id(result)).toHaveCount(0);
      await page.evaluate(() => { window.isHurried = false; });
      await game.id(press).click();
      await expect(game.id(result)).toBeVisible();
    }
  });
}

test('the desk draws a long set and its proofs in slices', async ({ game, page }) => {
  await page.goto(`${game.origin}/teacher.html`);
  await page.getByLabel('Puzzles', { exact: true }).selectOption({ label: 'The same for all, by level' });
  await page.getByLabel('How many').fill('40');
  await page.getByRole('link', { name: 'Worksheet' }).click();
  await page.getByLabel('With the reasoning in the key').check();
  await expect(page.locator('.task.reasoned')).toHaveCount(40);
});
