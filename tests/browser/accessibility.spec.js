import { expectAccessible } from './support/axe.js';
import { expect, test } from './support/game.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('axe-core finds nothing on any screen', async ({ game, page }) => {
  await game.open('seconds=x');
  await expectAccessible(page);
  await game.open(`puzzle=2x3.AB-gr.AC-gr,2x3n${'.AB-oo'.repeat(30)}`);
  const steps = ['options', 'start', 'ok', 'pause', 'resume', 'hint', 'hint', 'hint', 'marks-1', 'close-guide',
    'flower-C', 'flower-C', 'ok', 'why', 'why-on', 'next', 'skip', 'next'];
  await expectAccessible(page);
  for (const name of steps) {
    await game.id(name).click();
    await expectAccessible(page);
  }
  await expect(game.id('summary')).toBeVisible();
});

test('a whole round needs only the keyboard', async ({ game, page }) => {
  await game.open('timer=off');
  await page.keyboard.press('Enter');
  for (let played = 0; played < 10; played += 1) {
    await expect(game.id('board')).toBeFocused();
    for (const letter of await game.solution()) await page.keyboard.press(String('ABCDE'.indexOf(letter) + 1));
    await page.keyboard.press('Enter');
    await expect(game.id('next')).toBeEnabled();
    await page.keyboard.press('Enter');
  }
  await expect(game.id('summary')).toContainText('10 of 10 right');
  await expect(page.getByRole('heading', { name: 'Round finished!' })).toBeFocused();
});

test('fault: a screen reader hears one sentence a row, the result, and no ticks', async ({ game, page }) => {
  await game.startFrozen('puzzle=2x3.AB-gr.AC-gr');
  await expect(game.id('board')).toMatchAriaSnapshot(`
    - group "Clues":
      - 'img "Row 1: tulip, sunflower, with 1 green and 1 red."'
      - 'img "Row 2: tulip, bluebell, with 1 green and 1 red."'
    - group "Your answer":
      - 'button "Place 1: empty"'
      - 'button "Place 2: empty"'
  `);
  await page.getByRole('status').evaluate((region) => {
    window.heard = [];
    new MutationObserver(() => window.heard.push(region.textContent))
      .observe(region, { childList: true, subtree: true, characterData: true });
  });
  await page.clock.runFor(33_000);
  for (const name of [/^bluebell/, /^sunflower/, /^OK/]) await page.getByRole('button', { name }).press('Space');
  await game.id('result').waitFor();
  expect(await page.evaluate(() => window.heard)).toEqual([
    '5 coins left',
    'Place 1: bluebell',
    'Place 2: sunflower',
    'Not quite. The answer is tulip, tulip. Your answer fits every row but row 2. That costs 4 coins. Score: -4',
  ]);
});

test('nothing moves for those who ask for reduced motion', async ({ game, page }) => {
  await game.start('');
  await game.answer();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});
