// The browser's Back, and presses that open another screen.

import { expect, test } from './support/game.js';

test.beforeEach(({ game, page }) => page.goto(`${game.origin}/favicon.svg`));

// Afterwards, or the page may be gone before this call returns.
const back = (page) => page.evaluate(() => { setTimeout(() => history.back()); });
const expectLeft = (page) => expect(page).toHaveURL(/favicon\.svg$/);

test('Back leads home a screen at a time, and only from there off the site', async ({ game, page }) => {
  await game.open('timer=off');
  await game.id('garden').click();
  await back(page);
  await game.id('players').click();
  await game.id('profile').click();
  await back(page);
  await game.id('add-player').waitFor();
  await back(page);
  await game.id('start').click();
  await game.press('A');
  const row = await game.row();
  await back(page);
  await game.id('start').click();
  await game.expectRow(row);
  await back(page);
  await game.id('garden').waitFor();
  await back(page);
  await expectLeft(page);
});

test("after the game's own way home, or a reload, one Back leaves", async ({ game, page }) => {
  await game.open();
  for (const name of ['players', 'profile', 'home', 'garden', 'home', 'progress']) await game.id(name).click();
  await page.reload();
  await game.id('start').waitFor();
  await back(page);
  await expectLeft(page);
});

test('Back leads from the score sheet to the classic board', async ({ game, page }) => {
  await page.goto(`${game.origin}/#/classic`);
  await page.getByRole('button', { name: 'Two players' }).click();
  await game.id('start').click();
  for (let visit = 0; visit < 2; visit += 1) {
    await game.id('score-sheet').click();
    await back(page);
    await game.id('board').waitFor();
  }
  await back(page);
  await expectLeft(page);
});

test("a game in a host's page adds nothing to its history", async ({ game, page }) => {
  await page.goto(`${game.origin}/demo.html`);
  const length = () => page.evaluate(() => history.length);
  const before = await length();
  await game.id('garden').first().click();
  await game.id('home').click();
  expect(await length()).toBe(before);
});

test('a press leaves nothing behind that scrolls the page once it is turned', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  await game.id('options').click();
  await page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollHeight)).toBe(360);
});

test('a double press on a plot plants, and no more', async ({ game, page }) => {
  await game.start('timer=off&puzzle=2x3.AB-oo');
  await game.answer();
  await game.id('next').click();
  await game.id('garden').click();
  const plot = page.locator('.plot').first();
  await plot.dblclick();
  await expect(plot).toHaveAccessibleName('Plot 1: tulip, just planted');
  await expect(plot).toBeFocused();
  await expect(game.id('dig')).toHaveCount(0);
  await plot.click();
  await game.id('dig').click();
  await expect(plot).toHaveAccessibleName('Plot 1: empty');
});

test("a double press on a player's tile does not land on Play", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  const play = await game.id('start').boundingBox();
  await game.id('players').click();
  const tile = page.locator('.tile[aria-pressed]');
  await tile.hover();
  const { x, y, width, height } = await tile.boundingBox();
  const spot = [Math.max(x, play.x) + 20, (Math.max(y, play.y) + Math.min(y + height, play.y + play.height)) / 2];
  expect(spot[0] < x + width && spot[1] > y && spot[1] > play.y).toBe(true);
  // The shield's time then stands still, however slow this machine is.
  await page.addStyleTag({ content: '.shield { animation-play-state: paused !important }' });
  await page.mouse.click(...spot);
  await game.id('start').waitFor();
  await page.mouse.click(...spot);
  await expect(game.id('start')).toBeFocused();
});
