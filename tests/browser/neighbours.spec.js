import { press } from './support/desk.js';
import { expect, Game, test } from './support/game.js';
import { pageWith } from './support/recipes.js';

const plot = (root, name) => root.getByRole('button', { name: `Plot ${name}`, exact: true });

test('fault: two tabs plant one garden from one purse', async ({ game, page, context }) => {
  await game.start('count=3&timer=off');
  await game.play(3);
  const other = new Game(await context.newPage(), game.origin);
  await other.open();
  for (const tab of [game, other]) await tab.id('garden').click();
  await plot(page, '1: empty').click();
  await plot(other.page, '2: empty').click();
  for (const tab of [page, other.page]) {
    for (const name of ['1: tulip, just planted', '2: tulip, just planted']) await expect(plot(tab, name)).toBeVisible();
  }
});

test('fault: a change of player in one element reaches the other', async ({ game, page, host }) => {
  const body = `<script type="module" src="petalogic.js"></script>${'<petalogic-game></petalogic-game>'.repeat(2)}`;
  await page.goto(`${(await host({ pages: { '/class.html': pageWith(body) } })).origin}/class.html`);
  const [one, other] = [0, 1].map((index) => game.within(page.locator('petalogic-game').nth(index)));
  await other.playOne();
  await one.visit('players', 'add-player');
  await one.root.getByLabel('Nickname').fill('Mia');
  await expect(other.id('players')).toHaveText('Mia');
});

test("fault: two tabs of the desk keep each other's puzzles, and a lesson keeps its kind", async ({ game, page, context }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) await tab.goto(`${game.origin}/#/teacher/puzzle`);
  for (const [index, tab] of tabs.entries()) {
    await tab.getByLabel('The puzzle as text').fill(['2x3.AB-oo', '1x2.A-r'][index]);
    await press(tab, 'Add it to my list');
  }
  for (const tab of tabs) await expect(tab.getByLabel('one a line')).toHaveValue(/^2x3.AB-oo\n1x2.A-r\n?$/);

  await page.getByRole('link', { name: 'Set a lesson' }).click();
  const kind = page.getByLabel('Puzzles', { exact: true });
  const [chosen] = await kind.selectOption('The same for all, by board');
  await page.reload();
  await expect(kind).toHaveValue(chosen);
});
