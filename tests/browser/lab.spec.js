import { expectAccessible } from './support/axe.js';
import { expect, test } from './support/game.js';

const boxes = (page) => page.getByTestId('tableau').locator('rect');

test('the lab loads only when it is opened', async ({ game, page }) => {
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url()));
  await game.start('');
  expect(loaded.filter((url) => url.includes('/lab'))).toEqual([]);
  await page.evaluate(() => { location.hash = '#/lab'; });
  await expect(boxes(page).first()).toBeVisible();
  await expectAccessible(page);
});

test('reordering the clues changes the tree, and the link keeps the order', async ({ game, page }) => {
  await page.goto(`${game.origin}/#/lab?puzzle=2x4.AB-gr.CA-rr.DD-rr`);
  await expect(game.id('tableau-size')).toContainText('Nodes: 6.');
  await page.getByRole('button', { name: 'Take clue 1 later' }).click();
  await expect(game.id('tableau-size')).toContainText('Nodes: 5.');
  await page.reload();
  await expect(page.getByLabel('Puzzle')).toHaveValue('2x4.CA-rr.AB-gr.DD-rr');
  await page.goBack();
  await page.getByRole('button', { name: 'Smallest tree' }).click();
  await expect(boxes(page)).toHaveCount(4);
});

test('the tree grows a rule at a time', async ({ game, page }) => {
  await page.goto(`${game.origin}/#/lab?puzzle=2x3.AB-gr.AC-gr`);
  await page.getByRole('button', { name: 'Start' }).click();
  for (const count of [0, 2, 4]) {
    await expect(boxes(page)).toHaveCount(count);
    await page.getByRole('button', { name: 'Next step' }).click();
  }
  await expect(page.locator('.stage .caption')).toContainText('Clue 2: a disjunction splits the branch in 2. Branches that close: 2.');
});

test('what has no tableau is refused with the reason', async ({ game, page }) => {
  await page.goto(`${game.origin}/#/lab`);
  for (const [text, reason] of [['2x3.AB-gr', 'several answers'], ['<b>', 'places x kinds'], ['6x2.AAAAAA-rrrrrr', 'at most 5 places']]) {
    await page.getByLabel('Puzzle').fill(text);
    await page.keyboard.press('Enter');
    await expect(game.id('error')).toContainText(reason);
    await expect(page.getByLabel('Puzzle')).toHaveValue(text);
  }
});
