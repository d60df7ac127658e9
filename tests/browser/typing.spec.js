// Puzzles and links as people type them, and a puzzle in digits.

import { expectAccessible } from './support/axe.js';
import { group, press, tab } from './support/desk.js';
import { expect, Game, test } from './support/game.js';

const RIDDLE = '318 1A0B\n379 0A1B\n863 0A2B\n421 0A0B';
const FLOWER_WORDS = /flower|tulip|bluebell|daisy|lotus|clover/i;

test('a riddle in digits is played as a lock, with its clues and hints in digits', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.start('puzzle=3x10.318-1,0.379-0,1.863-0,2.421-0,0&amp;Timer=off).');
  await expect(page.locator('.told').nth(1)).toHaveText('One digit is right, but in the wrong place');
  for (const part of [page.locator('.told').last(), game.id('ok')]) await expect(part).toBeInViewport({ ratio: 1 });
  await game.id('hint').click();
  await expect(game.id('explanation')).toContainText(/Look at row 4.*Which digit/);
  await expect(page.locator('.clue.lit')).toBeInViewport({ ratio: 0.95 });
  expect(await page.locator('.game').ariaSnapshot()).not.toMatch(FLOWER_WORDS);
  await expectAccessible(page);
  await page.reload();
  await page.locator('.told').first().waitFor();
  await game.answer('FIH');
  await game.expectValue('result', 'right');
});

test('a link that WordPress has written gives its lesson, and a slip in a name is pointed out', async ({ game }) => {
  await game.open('puzzle=1x2.A-r&#038;cout=3&#038;timer=off&#038;utm_source=blog');
  await expect(game.id('error').locator('.cause')).toHaveText(['cout=3: there is no such setting; it may mean “count”.']);
  await game.id('start').click();
  await game.expectValue('coins', 10);
});

test('a pasted riddle goes from the editor to the projector, the worksheet and a link', async ({ game, page, context }) => {
  await page.goto(`${game.origin}/#/teacher/puzzle`);
  const text = page.getByLabel('The puzzle as text');
  await text.fill(RIDDLE.replace('0A1B', '1'));
  await expect(game.id('error')).toContainText('clue 2, “379 1”: this can mean 1,0');
  await expect(game.id('findings')).not.toContainText('answer');
  await expect(page.getByRole('button', { name: 'Add it to my list' })).toHaveCount(0);
  await text.fill(RIDDLE);
  await expect(game.id('assumed')).toContainText('taken to be 3x10');
  await expectAccessible(page);
  await press(page, 'Add it to my list');
  for (const name of ['Projector', 'Worksheet']) {
    await tab(page, name);
    await expect(page.locator('.told').last()).toHaveText('Nothing is right');
    expect(await page.locator('.view').ariaSnapshot()).not.toMatch(FLOWER_WORDS);
  }
  await tab(page, 'Set a lesson');
  const link = await group(page, 'Link').getByRole('textbox').inputValue();
  expect(link).toContain(`${game.origin}/?puzzle=3x10.CAH-grr.CGI-orr.HFC-oor.DBA-rrr&look=digits`);
  const pupil = new Game(await context.newPage(), game.origin);
  await pupil.start(link.split('?')[1]);
  await expect(pupil.root.locator('.told')).toHaveCount(4);
});

test('a link to another page still opens it in capitals, or with the end of a sentence', async ({ game, page }) => {
  await page.goto(`${game.origin}/#/Lab/Map).`);
  await expect(game.id('map')).toBeVisible();
  await page.goto(`${game.origin}/#/lab/tableau`);
  await page.getByLabel('Puzzle').fill('AB gr\nAC gr');
  await page.keyboard.press('Enter');
  await expect(game.id('tableau-note')).toContainText('taken to be 2x3');
});

test('the editor keeps its lock through a reload and an edit, and its example replaces a faulty text', async ({ game, page }) => {
  await page.goto(`${game.origin}/#/teacher/puzzle`);
  const text = page.getByLabel('The puzzle as text');
  await press(page, 'Example: the lock riddle');
  await page.reload();
  await text.pressSequentially(' ');
  await expect(page.getByLabel('In digits, as a lock')).toBeChecked();
  await text.fill('junk');
  await press(page, 'Example: the lock riddle');
  await expect(text).toHaveValue(/^3x10n/);
  await expect(game.id('findings')).toContainText('exactly one answer');
});
