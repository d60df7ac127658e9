import { readFileSync } from 'node:fs';

import { group } from './support/desk.js';
import { expect, test } from './support/game.js';
import { pageWith } from './support/recipes.js';
import { putRecords } from './support/records.js';

const code = (game) => game.root.getByLabel('Code', { exact: true });

test('fault: a hand-in holds every round, and a name typed there renames nobody', async ({ game, page }) => {
  await game.start('lesson=One&levels=1-3&count=2');
  await game.play(2);
  await page.reload();
  await expect(game.id('summary')).toContainText('2 of 2');
  await game.id('again').click();
  await game.play(1);
  await game.visit('pause', 'home', 'hand-in');
  await game.expectValue('handed-in', 3);
  const unnamed = await code(game).inputValue();
  await page.getByLabel('Your name').fill('Ana');
  await expect(code(game)).not.toHaveValue(unnamed);
  const link = await page.getByLabel('Link').inputValue();
  await game.id('home').click();
  await expect(game.id('players')).not.toContainText('Ana');
  await page.goto(link);
  await expect(group(page, 'Pupils').locator('tbody th')).toHaveText(['Ana']);
});

test("fault: an element's summary and results outlast a reload", async ({ game, page, host }) => {
  const body = '<script type="module" src="petalogic.js"></script><petalogic-game count="1" timer="off"></petalogic-game>';
  await page.goto(`${(await host({ pages: { '/class.html': pageWith(body) } })).origin}/class.html`);
  await game.playOne();
  await game.id('next').click();
  await game.id('summary').waitFor();
  const results = () => page.locator('petalogic-game').evaluate((node) => node.results());
  const before = await results();
  await page.reload();
  await game.id('summary').waitFor();
  expect([await results(), before.answers]).toEqual([before, 1]);
});

test('a browser that the first release left in the middle of a lesson goes on, and hands in all of it', async ({ game, page }) => {
  const lines = readFileSync(new URL('../golden/save-v1/mid-lesson.tsv', import.meta.url), 'utf8').trim().split('\n').map((line) => line.split('\t'));
  const on = (shelf) => lines.filter(([name]) => name === shelf).map(([, ...record]) => record);
  await game.open();
  await page.goto(`${game.origin}/favicon.svg`);
  await putRecords(page, on('Large'));
  await page.evaluate((all) => all.forEach(([key, text]) => localStorage.setItem(`petalogic/${key}`, text)), on('Quick'));
  await game.start('lesson=One&levels=1-15&count=10');
  await expect.poll(() => game.row()).toMatch(/^A_+$/);
  await game.visit('pause', 'home', 'hand-in');
  await game.expectValue('handed-in', 22);
  await game.visit('home', 'garden');
  await expect(page.getByRole('button', { name: 'Plot 3: tulip' })).toBeVisible();
});
