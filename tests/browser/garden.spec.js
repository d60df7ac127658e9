import { expectAccessible } from './support/axe.js';
import { saved } from './support/desk.js';
import { expect, test } from './support/game.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const plot = (page, number) => page.getByRole('button', { name: new RegExp(`^Plot ${number}:`) });

test('a child plants, moves and digs by keyboard, sees what comes next, and saves a picture', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.start('level=1&count=3');
  await game.play(3);
  const score = await game.id('score').getAttribute('data-value');
  await game.id('home').click();
  await game.expectValue('total', score);
  await game.id('garden').click();
  await expect(game.id('coming')).toHaveAccessibleName(/Next comes: bluebell. It needs 2 more drops/);
  await page.getByRole('button', { name: 'stone path, 10 coins' }).press('Space');
  for (const number of [1, 2]) await plot(page, number).press('Space');
  await game.expectValue('total', score - 20);
  await plot(page, 1).press('Space');
  await expect(page.getByRole('status')).toContainText('Picked up: stone path');
  await expectAccessible(page);
  for (const key of [...Array(8).fill('ArrowDown'), ...Array(6).fill('ArrowRight'), 'Space']) await page.keyboard.press(key);
  await expect(page.getByRole('status')).toHaveText('Plot 48: stone path');
  await plot(page, 2).press('Space');
  await page.keyboard.press('Delete');
  await game.expectValue('total', score - 10);
  for (const part of [plot(page, 1), plot(page, 48), game.id('coming')]) await expect(part).toBeInViewport({ ratio: 0.98 });

  const picture = await saved(page, game.id('save-picture'));
  const lastPlot = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    return [...context.getImageData(image.width - 96, image.height - 96 - 62, 1, 1).data];
  }, [...picture]);
  expect(lastPlot).toEqual([0xcf, 0xd3, 0xda, 255]);
});

test("the garden's art loads when it opens, and is asked for again if it fails", async ({ game, page }) => {
  const asked = [];
  await page.route('**/outdoors-*.svg', (route) => (asked.push(route) === 1 ? route.abort() : route.continue()));
  await game.start('count=1');
  await game.play(1);
  await game.id('summary').waitFor();
  expect(asked).toHaveLength(0);
  await game.id('garden').click();
  await expect(game.id('error')).toContainText('could not be loaded');
  await game.visit('home', 'garden');
  await expect(page.locator('#thing-gnome')).toHaveCount(1);
  await expect(game.id('error')).toHaveCount(0);
});

test('fault: a name that has room is not cut short', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  await game.visit('players', 'profile');
  await page.getByRole('textbox').fill('Anna Lena');
  await game.id('done').click();
  await expect(game.id('player')).toHaveAttribute('data-name', 'Anna Lena');
  for (const next of ['players', 'home']) {
    const name = page.getByText('Anna Lena');
    expect(await name.evaluate((word) => word.scrollWidth <= word.clientWidth && word.clientHeight < 1.5 * parseFloat(getComputedStyle(word).fontSize))).toBe(true);
    await game.id(next).click();
  }
});
