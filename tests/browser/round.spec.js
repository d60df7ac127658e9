import { readFileSync } from 'node:fs';

import { expect, test } from './support/game.js';

const TWO = 'puzzle=2x3.AB-gr.AC-gr,2x3.AB-oo';

test('a first visit plays a round of ten, and then another', async ({ game }) => {
  await game.start('timer=off');
  for (let played = 1; played <= 10; played += 1) {
    await expect(game.root.getByRole('img', { name: `Puzzle ${played} of 10` })).toBeVisible();
    await game.answer();
    await game.expectValue('score', 10 * played);
    await game.id('next').click();
  }
  await expect(game.id('summary')).toContainText('10 of 10 right');
  await game.id('again').click();
  await expect(game.id('board')).toBeVisible();
  await game.expectValue('score', 0);
});

test('a wrong answer costs the coins left, and shows the answer and the rows it breaks', async ({ game, page }) => {
  await game.startFrozen(TWO);
  await page.clock.runFor(10_000);
  await game.answer('CB');
  await game.expectValue('result', 'wrong');
  await game.expectValue('score', -15);
  await expect(page.getByRole('img', { name: 'The answer is tulip, tulip.' })).toBeVisible();
  await expect(page.locator('.clashes')).toHaveAttribute('aria-label', /^Row 2/);
});

test('a skip and a time-out score nothing', async ({ game, page }) => {
  await game.startFrozen(`${TWO}&seconds=5`);
  await page.clock.runFor(1000);
  await game.id('skip').click();
  await game.expectValue('result', 'skipped');
  await page.clock.runFor(1000);
  await game.id('next').click();
  await page.clock.runFor(4999);
  await game.expectValue('coins', 1);
  await page.clock.runFor(1);
  await game.expectValue('result', 'timeout');
  await game.expectValue('score', 0);
});

test('a hidden timer runs unseen', async ({ game, page }) => {
  await game.startFrozen(`${TWO}&timer=hidden`);
  await page.clock.runFor(20_000);
  await expect(page.locator('.heap')).toHaveCount(0);
  await game.answer();
  await game.expectValue('score', 10);
});

test('the player chooses a board, the timer and a language', async ({ game, page }) => {
  await game.open();
  await game.id('options').click();
  for (const name of ['3 places', '5 flowers']) {
    await page.getByRole('button', { name }).click();
    await page.getByRole('button', { name, pressed: true }).waitFor();
  }
  await page.getByRole('group', { name: 'Timer' }).getByRole('button', { name: 'Off' }).click();
  await page.getByRole('button', { name: 'Nederlands' }).click();
  await game.id('start').click();
  expect(await game.puzzle()).toMatch(/^3x5\./);
  await game.expectValue('coins', 10);
  await expect(game.id('skip')).toHaveAccessibleName('Overslaan');
});

test.describe('in a Mexican browser', () => {
  test.use({ locale: 'es-MX' });

  test('the game speaks Spanish unless the link says otherwise', async ({ game, page }) => {
    await game.open();
    await expect(game.id('start')).toHaveText('Jugar');
    await game.open('lang=nl');
    await expect(game.id('start')).toHaveText('Spelen');
    await expect(page.locator('html')).toHaveAttribute('lang', 'nl');
  });
});

const recorded = (name) => JSON.parse(readFileSync(new URL(`../golden/${name}.json`, import.meta.url)));
for (const { board, level, seed, puzzles } of [...recorded('seeds').filter((series) => series.board), ...recorded('level-seeds')]) {
  const source = board ? `board=${board}` : `level=${level}`;
  test(`wasm makes the recorded puzzles for ${source}`, async ({ game }) => {
    await game.start(`${source}&seed=${seed}&count=${puzzles.length}`);
    for (const puzzle of puzzles) {
      await expect(game.id('board')).toHaveAttribute('data-puzzle', puzzle);
      await game.id('skip').click();
      await game.id('next').click();
    }
    await expect(game.id('summary')).toBeVisible();
  });
}

for (const [query, cause] of [
  ['puzzle=2x3.AB-gr', 'several answers'],
  ['puzzle=2x3.AB-go', 'no answer'],
  ['board=9x9', '1 to 6 places'],
  ['level=31', '1 to 30'],
  ['seconds=0', '1 to 3600'],
  ['timer=<img src=x>%ff', 'timer=<img src=x>'],
  [`puzzle=${'1x2.A-r,'.repeat(1001)}`, 'at most 1000 puzzles'],
]) {
  test(`a link is refused for "${cause}", and the child can play on`, async ({ game }) => {
    await game.open(query);
    await expect(game.id('error')).toContainText(cause);
    await game.id('start').click();
    await game.answer();
    await game.expectValue('result', 'right');
  });
}
