import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/axe.js';
import { group, press, saved, tab } from './support/desk.js';
import { expect, test } from './support/game.js';
import { answersOf } from './support/solver.js';

const csv = async (page) => (await saved(page, group(page, 'Data as CSV').getByRole('button', { name: 'Save' }))).toString();

test('distributions keep every digit, converge when dealt, and come back from their link', async ({ game, page }) => {
  await page.goto(`${game.origin}/#/lab/distributions?beside=16x10`);
  await expect(group(page, 'Distributions')).toContainText(`1${'0'.repeat(32)}`);
  await expect(page.getByText('1501: All but one are green')).toBeVisible();
  expect(await csv(page)).toContain('4x6,40,1296,1679616,4,0\r\n16x10,0,');
  await press(page, 'Deal 100000');
  await expect(game.id('dealt')).toContainText(/dealt: 100000.* is 0\.[0-7]/);
  const dealt = await game.id('dealt').textContent();
  await page.reload();
  await expect(game.id('dealt')).toHaveText(dealt);
  await expectAccessible(page);
  await page.goto(`${game.origin}/#/lab/distributions?board=8x10p&beside=4x99`);
  await expect(game.id('error')).toHaveText([/“beside”.*2 to 10 kinds/, /at most 1000000 codes/]);
});

test('the map is drawn, zooms, pans, reads out a pair and is saved', async ({ game, page }) => {
  await page.goto(`${game.origin}/#/lab/map`);
  await expect(game.id('map')).toHaveAttribute('width', '1296');
  const grey = (x, y) => game.id('map').evaluate((canvas, at) => canvas.getContext('2d').getImageData(...at, 1, 1).data[0], [x, y]);
  expect([await grey(0, 1295), await grey(1295, 1295), await grey(1, 1295)]).toEqual([255, 0, 191]);
  await page.locator('.map').press('ArrowRight');
  await expect(game.id('pair')).toHaveText('Guess AAAB, secret AAAA: score 30');
  await press(page, 'Zoom in');
  await expect(page).toHaveURL(/zoom=2&x=324&y=324/);
  const box = await page.locator('.map').boundingBox();
  await page.mouse.move(box.x + box.width - 5, box.y + 5);
  await page.mouse.down();
  await page.mouse.move(box.x + 5, box.y + box.height - 5, { steps: 3 });
  await page.mouse.up();
  await expect(page).toHaveURL(/zoom=2&x=9[56]\d&y=9[56]\d/);
  await expect(game.id('pair')).toContainText(/Guess CF.., secret CF../);
  expect((await saved(page, page.getByRole('button', { name: 'Save as PNG' }))).readUInt32BE(16)).toBe(1296);
  await expectAccessible(page);
  await page.getByLabel('Preset').selectOption('5x8: Super');
  await expect(game.id('error')).toContainText('at most 5040 codes');
});

test('Five Dice is won by its hints, and has the reference figures', async ({ game, page }) => {
  await page.goto(`${game.origin}/#/lab/dice?seed=3`);
  await expect(page.getByRole('row', { name: /^17 / })).toContainText('1.093013.362921.482656.57467.48692.63490');
  await press(page, 'Add a 6');
  await press(page, 'Guess');
  await expect(game.id('error')).toContainText('needs 5 dice');
  await expectAccessible(page);
  for (let turn = 1; !(await game.id('dice-status').textContent()).includes('Found'); turn += 1) {
    await press(page, 'Hint');
    await press(page, 'Guess');
    await expect(page.locator('.dice')).toHaveCount(turn);
    expect(turn).toBeLessThan(8);
  }
  await page.reload();
  await expect(game.id('dice-status')).toContainText('Found in');
  await page.getByLabel('Dice', { exact: true }).selectOption('2');
  await page.getByLabel('Tell the sum').uncheck();
  await expect(game.id('dice-status')).toHaveText('Patterns still possible: 21.');
});

test('a static set is checked, found and played', async ({ game, page }) => {
  await page.goto(`${game.origin}/#/lab/static?board=2x5&guesses=AB`);
  await expect(game.id('separates')).toContainText('cannot tell');
  await press(page, 'Search for a small set');
  await expect(game.id('found')).toContainText('found: 4. It is proved');
  await press(page, 'Use these');
  await expect(game.id('separates')).toContainText('tell every secret apart');
  await press(page, 'Get all the feedback');
  const guesses = (await page.getByLabel('The guesses as text').inputValue()).split(',');
  await expect(page.locator('.clue')).toHaveCount(4);
  const signs = await page.locator('.clue .sign').evaluateAll((all) => all.map((sign) => [...sign.querySelectorAll('use')].map((dot) => dot.getAttribute('href')[5]).join('')));
  const [answer] = answersOf(`2x5.${guesses.map((guess, index) => `${guess}-${signs[index]}`).join('.')}`);
  for (const [place, letter] of [...answer].entries()) {
    const field = group(page, 'Your answer').locator('.flower-field').nth(place);
    await field.getByRole('combobox').selectOption({ index: 'ABCDE'.indexOf(letter) });
    await expect(field.locator('use')).toHaveAttribute('href', new RegExp(`${letter}$`));
  }
  await press(page, 'Check my answer');
  await expect(game.id('static-result')).toHaveText('That is the secret!');
  await expectAccessible(page);
  await group(page, 'Your answer').getByRole('combobox').first().selectOption({ index: answer[0] === 'A' ? 1 : 0 });
  await expect(game.id('static-result')).toBeEmpty();
});

test('satisfiability names the fewest clues that clash, and decides 16x10', async ({ game, page }) => {
  await page.goto(`${game.origin}/#/lab/satisfiability`);
  await expect(game.id('verdict')).toContainText('1, 3 and 4.No fewer clues clash');
  await expectAccessible(page);
  for (const kinds of ['2', '6']) await page.getByLabel('Flowers', { exact: true }).selectOption(kinds);
  await expect(page.getByLabel('The puzzle as text')).toHaveValue(/^4x6.AABB-grrr.CDEF/);
  await page.getByLabel('The puzzle as text').fill(readFileSync(new URL('../golden/large-puzzle.txt', import.meta.url), 'utf8').trim());
  await expect(game.id('verdict')).toHaveText('There is exactly one answer.');
});

test('strategies stand side by side, and long work is cancelled without freezing the page', async ({ game, page }) => {
  await page.goto(`${game.origin}/#/lab/strategies?board=5x8`);
  await press(page, 'Cancel');
  await expect(page.getByText('Cancelled.')).toBeVisible();
  await page.getByLabel('Preset').selectOption('4x6: Six flowers');
  await expect(group(page, 'Strategies').locator('td:nth-child(4)')).toHaveText(['7471', '5801', '5696', '5722', '5668', /\d+/, '5625']);
  expect(await csv(page)).toContain('4x6,knuth,5,694');
  await expectAccessible(page);
});

test('a link opens exactly its view, and a tab leads back to it', async ({ game, page, context }) => {
  const other = await context.newPage();
  const expectSameThere = async (part) => {
    await other.goto('about:blank');
    await other.goto(page.url());
    await expect(other.locator(part)).toHaveText(await page.locator(part).allTextContents());
  };
  await page.goto(`${game.origin}/#/lab/dice?dice=10&faces=10`);
  await press(page, 'Add a 3');
  await expectSameThere('[data-testid=dice-status], .dice-hand');
  const dice = page.url();
  for (const name of ['Five Dice', 'Tableau']) await tab(page, name);
  for (const name of ['Smallest tree', 'Start', 'Next step']) await press(page, name);
  await expect(page.locator('.stage .caption')).toContainText('Step 1 of');
  await expectSameThere('.stage .caption, [data-testid=tableau-size]');
  await press(page, 'Smallest tree');
  await expect(game.id('tableau-note')).toContainText('already');
  await tab(page, 'Score map');
  await page.locator('.map').click({ position: { x: 60, y: 80 } });
  for (const name of ['Zoom in', 'Zoom in']) await press(page, name);
  await expect(page.locator('.marker')).toBeInViewport();
  await expectSameThere('[data-testid=pair]');
  await tab(page, 'Five Dice');
  await expect(page).toHaveURL(dice);
});

test('boards that count differently keep their own scores, and nothing is refused unsaid', async ({ game, page }) => {
  await page.goto(`${game.origin}/#/lab/distributions?board=4x6&beside=12x4`);
  await expect(page.getByRole('row', { name: /^1\+0 / }).getByRole('cell')).toHaveText(['10', '234000', '13.9318', '100', /\d/, /\d/]);
  expect(await csv(page)).toContain('4x6,10,234000,1679616,1,0\r\n');
  await page.getByLabel('Flowers may repeat').last().click();
  await expect(game.id('board-note').last()).toContainText('The board is unchanged');
  await page.goto(`${game.origin}/#/lab/satisfiability?puzzle=2x3${'.AB-oo'.repeat(64)}`);
  await expect(page.getByRole('button', { name: 'Add a clue' })).toBeDisabled();
  await expect(page.getByText('at most 64 clues')).toBeVisible();
});
