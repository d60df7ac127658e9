import { expectAccessible } from './support/axe.js';
import { expect, test } from './support/game.js';
import { dots } from './support/solver.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function start({ game, page }, ...choices) {
  await page.goto(`${game.origin}/#/classic`);
  for (const name of choices) await page.getByRole('button', { name }).click();
  await game.id('start').click();
  await game.id('board').waitFor();
}

async function enter(game, flowers) {
  await game.press(flowers);
  await game.id('ok').click();
}

async function mark(game, feedback) {
  await game.id(`green-${feedback.split('g').length - 1}`).click();
  await game.id(`orange-${feedback.split('o').length - 1}`).click();
  await game.id('ok').click();
}

const expectRows = (game, count) => expect(game.root.locator('.clues > .clue')).toHaveCount(count);

test("the coach's suggestions break the computer's code, and each guess is reviewed", async ({ game, page }) => {
  await start({ game, page });
  await game.id('ok').click();
  await expect(page.locator('.slot.wanted')).toHaveCount(4);
  await game.id('hint').click();
  await expect(game.id('coach')).toContainText('Rows still possible: 1680. Sets of flowers: 70.');
  await expectAccessible(page);
  let turns = 0;
  while (!(await game.puzzle()).endsWith('gggg')) {
    await game.id('suggest').click();
    await expect.poll(() => game.row()).not.toContain('_');
    await game.id('ok').click();
    await expectRows(game, turns += 1);
  }
  expect(turns).toBeLessThanOrEqual(7);
  await game.id('review').click();
  await expect(game.id('appraisal')).toHaveCount(turns);
  await expect(game.id('appraisal').first()).toContainText('Skill: 100%');
  await expectAccessible(page);
});

test('two players play the worked game by keys, through a reload, to its proof and the score sheet', async ({ game, page }) => {
  await start({ game, page }, 'Two players', 'Pegs');
  for (const [index, keys] of ['1234', '1567', '2387', '4528', '3264'].entries()) {
    await page.keyboard.type(keys);
    await page.keyboard.press('Enter');
    await expect(page.getByText('choose a secret row')).toHaveCount(0);
    await expectRows(game, index);
    await game.expectRow('____');
  }
  await page.reload();
  expect(await game.puzzle()).toBe('4x8n.AEFG-grrr.BCHG-oorr.DEBH-oorr.CBFD-ggor');
  await expect(page.getByRole('img', { name: /Row 4.*2 red pegs and 1 white peg/ })).toBeVisible();
  await game.id('hint').click();
  await game.press('ABCE');
  await expect(game.id('coach')).toContainText(/cannot be the secret.*only one row fits/s);
  await game.id('prove').click();
  await game.id('why-on').click();
  await expectAccessible(page);
  await expect(page.getByRole('link', { name: 'Play it as a puzzle' })).toHaveAttribute('href', /puzzle=4x8n.AEFG/);
  await game.id('back').click();
  await game.id('slot-4').click();
  await enter(game, 'D');
  await expect(game.id('result')).toContainText('Found in 5 turns');
  await game.id('score-sheet').click();
  await expect(page.locator('td')).toHaveText(['45', '45*', '55', '55']);
  await expectAccessible(page);
  await game.id('back').click();
  await game.id('options').click();
  await game.id('start').evaluate((button) => { for (let press = 0; press < 2; press += 1) button.click(); });
  await expect(game.id('start')).toHaveText('Erase it');
});

test("a maker's wrong feedback is corrected", async ({ game, page }) => {
  await page.goto(`${game.origin}/#/classic`);
  await page.getByRole('button', { name: 'Two players' }).click();
  await page.getByLabel('The maker gives').check();
  await expectAccessible(page);
  await game.id('start').click();
  await enter(game, 'ABCD');
  const other = game.within(await page.context().newPage());
  await other.root.goto(page.url());
  await enter(game, 'ABEF');
  await other.expectValue('guess', 'ABEF');
  await page.keyboard.type('12');
  await expect(game.id('orange-2')).toHaveAttribute('aria-pressed', 'true');
  await game.id('ok').click();
  await expect(page.locator('.prompt')).toContainText('is corrected');
  expect(await game.puzzle()).toBe('4x8n.ABEF-ggrr');
});

test('the computer points out contradictory feedback, and breaks the code once that is corrected', async ({ game, page }) => {
  await start({ game, page }, 'The computer');
  const guess = () => game.id('guess').getAttribute('data-value');
  const first = await guess();
  await mark(game, 'gggo');
  await expect(game.id('error')).toContainText('No answer can give clue 1 these dots');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Correct row 1' }).click();
  await mark(game, dots('', first, 'HAFC'));
  for (let turn = 2; !(await game.puzzle()).endsWith('gggg'); turn += 1) {
    await mark(game, dots('', await guess(), 'HAFC'));
    await expectRows(game, turn);
  }
  await game.expectValue('result', 'right');
});

test('a search that is too large is refused, and a long one can be cancelled', async ({ game, page }) => {
  // The first search never reaches its worker, so it lasts until it is cancelled.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function onceAllowed(job) { if (window.mayWork) postMessage.call(this, job); };
  });
  await page.goto(`${game.origin}/#/classic`);
  await page.getByRole('button', { name: 'The computer' }).click();
  await page.getByLabel('Strategy').selectOption('Optimal');
  await page.getByRole('button', { name: 'Bulls and Cows' }).click();
  await expect(game.id('error')).toContainText('at most 1680 codes');
  await expect(game.id('start')).toBeDisabled();
  await page.getByRole('button', { name: 'Classic' }).click();
  await game.id('start').click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByText('Cancelled.').waitFor();
  await page.evaluate(() => { window.mayWork = true; });
  await page.getByRole('button', { name: 'Start again' }).click();
  await expect(game.id('guess')).toHaveAttribute('data-value', 'ABCD');
});

test('the keyboard takes a suggestion, and gives up with two presses', async ({ game, page }) => {
  await start({ game, page }, 'Two players');
  await enter(game, 'EFGH');
  await game.id('hint').press('Enter');
  await game.id('suggest').press('Enter');
  await game.expectRow('ABCD');
  await page.keyboard.press('Enter');
  await expectRows(game, 1);
  await game.id('give-up').press('Enter');
  await expect(game.id('confirm-give-up')).toBeFocused();
  await page.keyboard.press('Enter');
  await game.expectValue('result', 'wrong');
});

test('a damaged match is set aside untouched', async ({ game, page }) => {
  await page.goto(`${game.origin}/#/classic`);
  await game.id('start').waitFor();
  await page.evaluate(() => { localStorage['petalogic/classic/match'] = 'PETALOGIC-MATCH2:AAAA.'; });
  await page.reload();
  await expect(game.id('error')).toContainText('set aside');
  await game.id('start').click();
  await enter(game, 'ABCD');
  await expectRows(game, 1);
  await page.reload();
  await expectRows(game, 1);
  expect(await page.evaluate(() => localStorage['petalogic/classic/match'])).toBe('PETALOGIC-MATCH2:AAAA.');
});

test('a change of language keeps what was chosen, and a long name leaves room for the scores', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`${game.origin}/#/classic`);
  await page.getByRole('button', { name: 'Two players' }).click();
  await page.getByLabel('Player 1').fill('W'.repeat(16));
  await page.getByLabel('Language').selectOption('Nederlands');
  await expect(page.getByRole('button', { name: 'Twee spelers' })).toHaveAttribute('aria-pressed', 'true');
  await game.visit('start', 'score-sheet');
  await expect(page.getByRole('cell').first()).toBeInViewport({ ratio: 1 });
});
