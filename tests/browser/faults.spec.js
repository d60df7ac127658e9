// Faults that players reported against other games of this family.

import { expect, test } from './support/game.js';
import { answersOf } from './support/solver.js';

const TWO = 'puzzle=2x3.AB-gr.AC-gr,2x3.AB-oo';

for (const board of ['3x3', '4x3', '5x5']) {
  test(`no second answer on ${board}, however repeats are counted`, async ({ game }) => {
    await game.start(`board=${board}&seed=11&count=4`);
    for (let played = 0; played < 4; played += 1) {
      await game.id('ok').waitFor();
      const puzzle = await game.puzzle();
      expect(answersOf(puzzle)).toHaveLength(1);
      expect(answersOf(puzzle, 'p')).toEqual(answersOf(puzzle));
      await game.answer();
      await game.expectValue('result', 'right');
      await game.id('next').click();
    }
  });
}

test('OK on an unfinished row points out the empty places, at no cost', async ({ game, page }) => {
  await game.startFrozen('board=3x3');
  await game.press('A');
  await game.id('ok').click();
  await expect(page.locator('.slot.wanted')).toHaveCount(2);
  await expect(page.getByRole('status')).toHaveText('Places 2 and 3 are still empty.');
  await expect(game.id('result')).toHaveCount(0);
  await game.expectValue('coins', 20);
  await game.expectValue('score', 0);
});

test('without colour, every dot and flower still differs from the others', async ({ game, page }) => {
  await game.start('board=1x10');
  const leastDifference = (names) => page.evaluate(async (ids) => {
    const sprites = [...document.querySelectorAll('.sprites > svg')].map((svg) => svg.innerHTML).join('');
    const outlines = await Promise.all(ids.map(async (id) => {
      const image = new Image();
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32">${sprites}<use href="#${id}"/></svg>`;
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      await image.decode();
      const canvas = new OffscreenCanvas(32, 32).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return canvas.getImageData(0, 0, 32, 32).data.filter((_, at) => at % 4 === 3).map((alpha) => alpha > 127);
    }));
    const difference = (one, other) =>
      one.filter((inked, at) => inked !== other[at]).length / one.filter((inked, at) => inked || other[at]).length;
    return Math.min(...outlines.flatMap((one, at) => outlines.slice(0, at).map((other) => difference(one, other))));
  }, names);
  expect(await leastDifference(['dot-green', 'dot-orange', 'dot-red'])).toBeGreaterThan(0.25);
  expect(await leastDifference([...'ABCDEFGHIJ'].map((letter) => `flower-${letter}`))).toBeGreaterThan(0.15);
});

test('a hidden tab and a pause cover the board, stop the coins, and are logged', async ({ game, page }) => {
  await game.startFrozen(TWO);
  await page.evaluate(() => document.addEventListener('petalogic-answer', ({ detail }) => { window.logged = detail; }));
  await page.clock.runFor(4000);
  await game.setHidden(true);
  await expect(page.locator('.clue')).toHaveCount(0);
  await page.clock.runFor(300_000);
  await game.setHidden(false);

  await game.id('pause').click();
  await expect(page.locator('.clue')).toHaveCount(0);
  await page.clock.runFor(100_000);
  await game.id('resume').click();
  await game.answer();
  expect(await page.evaluate(() => window.logged))
    .toMatchObject({ coins: 18, timeMs: 4000, hiddenMs: 300_000, pausedMs: 100_000 });
});

test('the date does not move the clock, and the score is fixed at OK', async ({ game, page }) => {
  await game.startFrozen(TWO);
  await page.clock.runFor(6000);
  await page.clock.setSystemTime(0);
  await game.answer();
  await page.clock.runFor(120_000);
  await game.expectValue('result', 'right');
  await game.expectValue('coins', 17);
  await game.expectValue('score', 17);
});

test('a double press neither scores twice nor skips a result or a puzzle', async ({ game, page }) => {
  await game.startFrozen(TWO);
  await game.press('AA');
  await game.id('ok').dblclick();
  await page.keyboard.press('Enter');
  await game.expectValue('score', 20);
  await expect(game.id('next')).toBeDisabled();
  await page.clock.runFor(1000);
  await game.id('next').dblclick();
  await expect(game.id('board')).toHaveAttribute('data-puzzle', '2x3.AB-oo');
  await game.expectRow('__');
  await expect(game.id('result')).toHaveCount(0);
});

function translatePage() {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter((text) => text.data.trim() && !text.parentElement.closest('font'))) {
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: `«${node.data}»` }));
    }
  };
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
  translate();
}

test('the game keeps working when a page translator replaces its text nodes', async ({ game, page }) => {
  await game.open(`${TWO}&timer=off`);
  await page.evaluate(translatePage);
  await game.id('start').click();
  for (const score of [10, 20]) {
    await expect(game.id('ok')).toHaveText('«OK»');
    await game.answer();
    await expect(game.id('score')).toHaveText(`«${score}»`);
    await expect(game.id('next')).toHaveText('«Next»');
    await game.id('next').click();
  }
  await expect(game.id('summary')).toContainText('«2 of 2 right»');
});

test('so do the desk, the classic game and the lab', async ({ game, page }) => {
  const open = async (address, testId) => {
    await page.goto(`${game.origin}/${address}`);
    await game.id(testId).waitFor();
    await page.evaluate(translatePage);
  };
  await open('#/teacher/puzzle', 'findings');
  await page.getByLabel('The puzzle as text').fill('2x3.AB-gr');
  await expect(game.id('findings')).toContainText('«There are 4 answers');
  await open('#/classic', 'start');
  await game.id('start').click();
  await game.press('ABCD');
  await game.id('ok').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^«Turn [12] of 12»$/);
  await expect(page.locator('.clue .number')).toHaveText('«1»');
  await open('#/lab/dice', 'dice-status');
  await page.getByRole('combobox', { name: 'Dice', exact: true }).selectOption({ index: 0 });
  await expect(game.id('dice-status')).toContainText('«Patterns still possible: 1.»');
});
